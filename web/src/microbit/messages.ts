// What a page and the worker that runs its board say to each other. Each order gets one answer.

import type { Part } from "../../../microbit/board/program";
import type { CrashFacts } from "../../../microbit/board/crash";
import type {
  ButtonName,
  Files,
  GestureName,
  OpenProblem,
  PinName,
  Sensors,
  Tone,
  TouchName,
} from "../../../microbit/makecode/portable";

/** What a finger can be put on. */
export type Contact = ButtonName | TouchName;

/** What a finger does. A press that is cancelled makes no click. */
export type Motion = "down" | "up" | "cancel";

/** The pins that have a ring on the board's edge. */
export const PINS = ["P0", "P1", "P2"] as const satisfies PinName[];

export type { Part };

/** The first order that a worker gets. A worker that holds its own program takes no files. */
export interface Opening {
  readonly type: "open";
  readonly seed: string;
  readonly files?: Files;
  /** Where to take the program up, for a worker that knows how. */
  readonly kept?: unknown;
}

/** Something done to a board that is on. "again" is for a game that knows how to start anew. */
export type Order =
  | { readonly type: "advance"; readonly ms: number }
  | { readonly type: "contact"; readonly contact: Contact; readonly motion: Motion }
  | { readonly type: "gesture"; readonly gesture: GestureName }
  | { readonly type: "sense"; readonly sensors: Partial<Sensors> }
  | { readonly type: "pin"; readonly pin: PinName; readonly level: number }
  | { readonly type: "serial"; readonly text: string }
  | { readonly type: "reset" | "again" };

/** All that can be seen of a board at one moment. */
export interface Sight<Note = unknown> {
  /** The brightness of the 25 LEDs, row after row, from 0 to 255. */
  readonly leds: readonly number[];
  /** What `MakeCodeBoard` says that it shows. */
  readonly showing: string;
  readonly isScrolling: boolean;
  readonly ringing: number;
  /** The end of what the program wrote. */
  readonly serial: string;
  /** The levels of `PINS`. */
  readonly pins: readonly number[];
  readonly crash?: CrashFacts;
  /** What a worker that knows its program makes of the display. */
  readonly note?: Note;
}

/** How a board stands after an order, and the tones that began meanwhile. */
export interface Report<Note = unknown> {
  readonly type: "report";
  readonly parts: readonly Part[];
  readonly sight: Sight<Note>;
  readonly tones: readonly Tone[];
}

/** A worker's answer. "failed" is a fault of ours or of the browser, and not of the program. */
export type Answer<Note = unknown> =
  | Report<Note>
  | { readonly type: "refused"; readonly problem: OpenProblem }
  | { readonly type: "failed" };
