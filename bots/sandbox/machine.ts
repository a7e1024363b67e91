// What the sandbox asks of a language's interpreter.

import type { Budget } from "./budget";

/** The most memory that an interpreter and its program may take, in megabytes. */
export const MAX_MEGABYTES = 256;

/** The size of a page of WebAssembly's memory, in bytes. */
export const PAGE = 65_536;

/** What the code that we put in an interpreter is told to do. */
export type Task =
  | {
      readonly kind: "play";
      readonly source: string;
      /** The names in the module `recre`. */
      readonly functions: readonly string[];
      /** How many of the lines that it runs are reported. */
      readonly trace: number;
    }
  | {
      readonly kind: "load";
      readonly source: string;
      /** The first lines of the statements to leave out. */
      readonly without: readonly number[];
      readonly replaced: readonly string[];
    }
  | { readonly kind: "call"; readonly name: string; readonly args: readonly unknown[] };

/** Takes a message in JSON, and gives the answer in JSON. */
export type Door = (message: string) => string;

/** One interpreter, which no other program has used. */
export interface Machine {
  readonly budget: Budget;
  /** Does a task. If it throws, the interpreter was stopped in mid-step and is of no more use. */
  run(task: Task): void;
  /** After a stop, tries to tell through the door which line was running. */
  tellLine?(): void;
}

/** Starts an interpreter whose only way out is `door`, and whose random numbers follow `seed`. */
export type Engine = (door: Door, seed: string) => Promise<Machine>;
