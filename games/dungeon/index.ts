import type { GameDefinition } from "../core/definition";
import { attackOnlyBot, dungeonBot, type DungeonReason } from "./bot";
import { en } from "./en";
import { fr } from "./fr";
import { dungeon as rules } from "./rules";
import type { Dungeon } from "./rules/types";

/** The words of the dungeon. */
export const DUNGEON_WORDS = { en, fr };

/** The dungeon. */
export const dungeon: GameDefinition<Dungeon, DungeonReason> = {
  rules,
  words: DUNGEON_WORDS,
  has: { hints: true, undo: true, scoreTable: true },
  bot: dungeonBot,
  place: 4,
  otherNames: ["donjon"],
  setup: { asks: ["name"], offersLoad: true },
  simulation: { baseline: { bot: attackOnlyBot, field: "attackOnly" } },
  contest: {
    // A potion and a look take no time, and each stun costs one more turn.
    turnsIn: ({ move, events }) =>
      move.type === "drink" || move.type === "inventory"
        ? 0
        : 1 + events.filter(({ type }) => type === "stunned").length,
  },
};
