import { TICK_MS, type Timer } from "../../board/clock";
import type { Surroundings } from "../../board/engine";
import type { Value } from "../interpreter/memory";

/**
 * Functions that the library calls, which library/_board.pyi describes. It checks their arguments,
 * but a program could get round it, so none may do harm with values of another type.
 */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type
export type Calls = Readonly<Record<string, (...values: never[]) => Value | void>>;

/** What every part of the board is given. Times are milliseconds since this run began. */
export interface Core {
  readonly around: Surroundings;
  /** The time for the program. */
  now(): number;
  /** Does something at that time, or at least a millisecond from now. */
  at(time: number, action: () => void): Timer;
  /** Charges the program for work. */
  spend(ms: number): void;
  /** Pauses the program until then or until it is woken. It gives true, for a loop that asks again. */
  wait(until?: number): true;
  /** What the program may be waiting for has happened. */
  wake(): void;
  /** What the program reads or gives out has changed, so it is not idle. */
  stir(): void;
  /** The call that is being made reads something that time alone changes. */
  readsTime(): void;
}

/** The firmware moves animations and tunes on ticks. This is the first at or after a time. */
export function tickFrom(time: number): number {
  return Math.ceil(time / TICK_MS) * TICK_MS;
}

/** When a frame that is drawn at `time` gives way to the next. Its first tick counts in full. */
export function frameEnd(time: number, delay: number): number {
  return Math.floor(time / TICK_MS) * TICK_MS + Math.max(tickFrom(delay), TICK_MS);
}
