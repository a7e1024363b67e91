// What a page asks of the worker that runs its boards, and what it is told.

import type { Action, TimedAction } from "../../../microbit/board/action";
import type { CrashFacts } from "../../../microbit/board/crash";
import type { PinName } from "../../../microbit/board/pins";
import type { Part } from "../../../microbit/board/program";
import type { Sound } from "../../../microbit/board/recording";
import type { Files } from "../../../microbit/makecode/open/entries";
import type { OpenProblem } from "../../../microbit/makecode/problems";

/** The pins that have a ring on the board's edge. */
export const PINS = ["P0", "P1", "P2"] as const satisfies PinName[];

/** What a worker is to run. One that holds its own program takes no files. */
export interface Opening {
  readonly seed: string;
  readonly files?: Files;
  /** How many boards. If this is left out, a program that uses the radio gets two. */
  readonly boards?: number;
  /** Where to take the program up, for a worker that knows how. */
  readonly kept?: unknown;
}

/** All that can be seen of a board at one moment. */
export interface BoardState {
  /** The brightness of the 25 LEDs, row after row, from 0 to 255. */
  readonly leds: readonly number[];
  /** What a `Board` says that it shows. */
  readonly showing: string;
  readonly isScrolling: boolean;
  readonly ringing: number;
  /** The end of what the program wrote. */
  readonly serial: string;
  /** The levels of `PINS`. */
  readonly pins: readonly number[];
  readonly crash?: CrashFacts;
}

/** How the boards stand. */
export interface Running<Note = unknown> {
  readonly type: "running";
  readonly parts: readonly Part[];
  readonly boards: readonly [BoardState, ...BoardState[]];
  /** What a worker that knows its program makes of the display. */
  readonly note?: Note;
}

/** How the boards stand, and what is new since the last report. */
export interface Report<Note = unknown> {
  readonly state: Running<Note>;
  /** The latest sound that each board has begun. */
  readonly sounds: readonly Sound[];
  /** The action that is being answered, at the boards' own time. */
  readonly played?: TimedAction;
}

/** The program cannot be run. */
export interface Refused {
  readonly type: "refused";
  readonly problem: OpenProblem;
}

/** What a worker does for its page. */
export interface BoardService<Note = unknown> {
  /** Powers the boards on. It comes first, and gives nothing unless the program is refused. */
  open(opening: Opening): Promise<Refused | undefined>;
  /** Says that `ms` have passed on the page. */
  pass(ms: number): Report<Note>;
  apply(action: Action): Report<Note>;
  /** For a game that knows how to start anew. */
  playAgain(): Report<Note>;
}
