import type { GameDefinition } from "../core/definition";
import { levelOption } from "../core/levels/option";
import { daleksBot, type DaleksReason } from "./bot";
import { en } from "./en";
import { fr } from "./fr";
import { DALEKS_LEVELS } from "./levels";
import { daleks as rules } from "./rules";
import type { Daleks } from "./rules/types";

/** The words of Daleks. */
export const DALEKS_WORDS = { en, fr };

/** Daleks. */
export const daleks: GameDefinition<Daleks, DaleksReason> = {
  rules,
  words: DALEKS_WORDS,
  has: { hints: true, undo: true, scoreTable: true },
  bot: daleksBot,
  place: 1,
  setup: { menuAsks: ["rules"] },
  levels: DALEKS_LEVELS,
  fileOptions: levelOption(rules, DALEKS_LEVELS),
  // Under the classic rules a patient player hardly ever dies, so scores would tell little.
  daily: { rules: "risky" },
  contest: {
    settings: { rules: "risky" },
    isEndless: true,
    turnsIn: ({ before, after }) => after.turns - before.turns,
    oneTurnOf: ({ type }) => (type === "hold" ? { type: "step", direction: 5 } : undefined),
  },
};
