// This folder runs inside QuickJS, beside the pupil's program. Here is how it meets its host.

/** The name of the pupil's file in the stack of an error. */
export const PUPILS_FILE = "program.js";

/** What the host puts in QuickJS, as the global `host`. */
export interface Host {
  door(message: string): string;
  /** The program's clock, in milliseconds. */
  now(): number;
  /** A seeded number from 0 to 1. */
  random(): number;
}

/** What the host finds there, as the global `guest`. */
export interface Guest {
  /** Makes the module `recre`, from its functions' names in JSON. */
  start(functions: string): void;
  /** The code of a module that the program imports. */
  sourceOf(name: string): string;
  /** Reports an error that nothing caught. */
  fail(error: unknown): void;
  /** Reports the failure of a promise that nothing else waits for. */
  watch(value: unknown): void;
  /** Runs the next timer, or gives the next line of input. It tells whether there was either. */
  step(): boolean;
}
