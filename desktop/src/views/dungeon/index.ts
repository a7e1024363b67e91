import type { Dungeon } from "../../../../games/dungeon/rules/types";
import { DUNGEON_WORDS } from "../messages/dungeon";
import type { GameView } from "../view";
import { page } from "./page";
import { ENEMY_PORTRAITS } from "./portraits";
import { DungeonScreen } from "./screen";

/** How the dungeon looks and reads. */
export const dungeonView: GameView<Dungeon> = {
  words: DUNGEON_WORDS,
  emblem: ENEMY_PORTRAITS.at(-1) ?? [],
  page,
  openScreen: (lang) => new DungeonScreen(lang),
};
