import type { Result } from "../../../common/result";
import { fold, lookUp } from "../../../common/vocabulary";
import { oneMove, type TypingError } from "../../core/typing";
import type { DungeonMove } from "./types";

const ACTIONS = {
  attack: ["0", "attack", "attaque", "attaquer"],
  heal: ["1", "heal", "soin", "soigne", "soigner"],
  support: ["2", "support", "soutien", "soutiens"],
  // Whoever says "drink" and no more needs the list.
  inventory: ["l", "i", "inventory", "inventaire", "potions", "drink", "boire", "bois", "d", "b"],
};

const POTION_NAMES = {
  full: ["1", "full", "full heal", "soin", "full soin", "soin complet", "vie"],
  defence: ["2", "defence", "defense"],
  attack: ["3", "attack", "attaque", "strength", "force"],
  reset: ["4", "reset", "recharge"],
  surprise: ["5", "surprise"],
};

const DRINK = /^(?:drink|boire|bois|d|b)(?: |(?=\d))(.+)$/;

// The inventory says "potion de défense" and "strength potion", so players type that too.
const THE_WORD_POTION = /^(?:(?:la|une|the|an?) )?(?:potion (?:de |d['\u2019 ]|of )?)?| potion$/g;

/** Reads one command. */
export function parseMoves(line: string): Result<DungeonMove[], TypingError> {
  const type = lookUp(ACTIONS, line);
  const named = DRINK.exec(fold(line))?.[1] ?? "";
  const potion = lookUp(POTION_NAMES, named.replace(THE_WORD_POTION, ""));
  return oneMove<DungeonMove>(line, potion ? { type: "drink", potion } : type && { type });
}

/** Whether a line asks to drink something, be it a potion or not. */
export function asksToDrink(line: string): boolean {
  return DRINK.test(fold(line));
}

/** The usual command for a move. */
export function formatMove(move: DungeonMove): string {
  if (move.type === "drink") return `drink ${move.potion}`;
  return { attack: "0", heal: "1", support: "2", inventory: "l" }[move.type];
}
