// Advice in a level, where a search can give the very best move.

import type { Advice } from "../../core/bot";
import { solve, survivedTurns, type Action } from "../levels/solve";
import type { Daleks, DaleksMove, DaleksState } from "../rules/types";

/** Why the bot advises a move in a level. */
export type LevelReason =
  /** The shortest win takes so many turns, this one included, and ends so many over par. */
  | { readonly code: "shortest"; readonly turns: number; readonly overPar: number }
  /** No win is left, or the search stopped before it could tell. */
  | { readonly code: "cannotWin" | "noPlan" };

/** The first move of a shortest win. If none is found, a move that the rules accept. */
export function adviseInLevel(state: DaleksState, par: number): Advice<Daleks, LevelReason> {
  const solution = solve(state);
  if (solution.code === "wins") {
    const { first, turns } = solution;
    const overPar = state.turns + turns - par;
    return { move: moveOf(first), reason: { code: "shortest", turns, overPar } };
  }
  const [[action] = [5 as const]] = survivedTurns(state);
  const code = solution.code === "cannotWin" ? "cannotWin" : "noPlan";
  return { move: moveOf(action), reason: { code } };
}

function moveOf(action: Action): DaleksMove {
  return action === "zap" ? { type: "zap" } : { type: "step", direction: action };
}
