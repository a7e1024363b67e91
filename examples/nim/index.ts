import type { GameDefinition } from "../../games/core/definition";
import { en } from "./en";
import { fr } from "./fr";
import { rules, type Nim } from "./rules";

/** Nim, the smallest game that Récré can play. It has no bot, and so no hints. */
export const nim: GameDefinition<Nim> = {
  rules,
  words: { en, fr },
  has: { hints: false, undo: true, scoreTable: true },
};
