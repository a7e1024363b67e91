import type { GameTypes } from "./game";
import type { Problem } from "../../common/result";

/** A next move, and why: a code and its figures, which a view turns into a sentence. */
export interface Advice<T extends GameTypes, Reason extends Problem> {
  readonly move: T["move"];
  readonly reason: Reason;
}

/** A player. It is given the state alone, and a state holds nothing about coming draws. */
export interface Bot<T extends GameTypes = GameTypes, Reason extends Problem = Problem> {
  /** A move that the rules accept, in a game that is not over. The same state, the same advice. */
  advise(state: T["state"]): Advice<T, Reason>;
}
