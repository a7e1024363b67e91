import type { GameDefinition } from "../core/definition";
import { analyseSnakes } from "./analysis";
import { readBoardOptions } from "./board-file/option";
import { snakesBot } from "./bot";
import { en } from "./en";
import { fr } from "./fr";
import { snakes as rules } from "./rules";
import { turnsOf, winnerOf } from "./rules/turn";
import type { Snakes } from "./rules/types";

/** The words of snakes and ladders. */
export const SNAKES_WORDS = { en, fr };

/** Snakes and ladders. Being pure luck, it has nothing to hint at, take back or rank. */
export const snakes: GameDefinition<Snakes> = {
  rules,
  words: SNAKES_WORDS,
  has: { hints: false, undo: false, scoreTable: false },
  bot: snakesBot,
  isPureLuck: true,
  place: 3,
  otherNames: ["serpents"],
  setup: { argument: "players", menuAsks: ["players"], byHandAsks: ["names"] },
  fileOptions: {
    takes: { board: "files", last: "number" },
    read: (given, open, lang) => readBoardOptions(given, open, SNAKES_WORDS[lang], lang),
  },
  simulation: {
    maxTurns: 10_000,
    score: turnsOf,
    seats: ({ players }) => players,
    winner: winnerOf,
  },
  analyse: analyseSnakes,
};
