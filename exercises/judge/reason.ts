import type { FileReason } from "../../classroom/judges/reason";
import type { Seen } from "../../classroom/seen";
import type { Action } from "../../microbit/board/action";
import type { CrashFacts } from "../../microbit/board/crash";
import type { Expectation } from "../format/exercise";
import type { Unlucky } from "./chance";

/** A step that did not hold, or that a person must look at. */
export interface MissedStep {
  readonly code: "missed";
  /** The last few actions, and how many came before them. */
  readonly done: readonly Action[];
  readonly earlier: number;
  /** Absent if the program crashed before anything was expected. */
  readonly expected?: Expectation;
  /** What the LEDs showed, or the lines that were printed. */
  readonly seen: readonly Seen[];
  /** The frequencies, levels or angles that were given. */
  readonly levels: readonly number[];
  /** When the right thing came, or how long it lasted, in ms, if that is what was wrong. */
  readonly came?: number;
  readonly lasted?: number;
  /** Whether the right thing came, but before the step that it should follow. */
  readonly isOutOfOrder?: boolean;
  readonly crash?: CrashFacts;
}

/** Why a check that plays the board got its verdict. */
export type PlayedReason =
  | { readonly code: "held" | "tooSlow" }
  | { readonly code: "heldInTries"; readonly tries: number }
  | MissedStep
  | Unlucky;

/** Why any check of an exercise got its verdict. */
export type ExerciseReason = PlayedReason | FileReason;
