import type { Replay } from "../microbit/watch/replay";

/** What can be said of a criterion: seen to hold, seen not to, for a person to look at, not reached. */
export const VERDICTS = ["pass", "fail", "review", "blocked"] as const;

/** One of {@link VERDICTS}. */
export type Verdict = (typeof VERDICTS)[number];

/** Why a verdict was given: a code and its figures, as plain data. The assignment words it. */
export interface Reason {
  readonly code: string;
}

/** The verdict on one criterion of one hand-in. */
export interface Finding<Why extends Reason = Reason> {
  readonly id: string;
  readonly verdict: Verdict;
  readonly reason: Why;
  /** With `blocked`: the criterion whose fault kept the marker from getting here. */
  readonly blockedBy?: string;
  /** With `fail` and `review`, when the program was played: the presses and LEDs behind it. */
  readonly replay?: Replay;
  /** The same for a program that played a game: the text of the save that shows why. */
  readonly game?: string;
}
