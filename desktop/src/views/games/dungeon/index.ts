import type { Dungeon } from "../../../../../games/dungeon/rules/types";
import type { GameView } from "../../view";
import { page } from "./page";
import { ENEMY_PORTRAITS } from "./portraits";
import { DungeonScreen } from "./screen";

/** How the dungeon looks. */
export const view: GameView<Dungeon> = {
  emblem: ENEMY_PORTRAITS.at(-1) ?? [],
  page,
  openScreen: (lang) => new DungeonScreen(lang),
};
