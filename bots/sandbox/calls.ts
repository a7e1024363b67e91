// Calls to the functions of a pupil's Python file, and what comes of them. All of it is plain data.

import type { Result } from "../../common/result";
import type { ProgramError } from "../program";

/** A pupil's file, to be loaded as a module. */
export interface PupilModule {
  readonly source: string;
  /** The time for each call, and for each statement of the file. An import may take two more. */
  readonly seconds: number;
}

/** A call of a function by its name, on JSON values. */
export interface Call {
  readonly name: string;
  readonly args: readonly unknown[];
}

/** What stands in JSON for a tuple, among a call's arguments or in a replaced function's answer. */
export const TUPLE = "()";

/** The same for a dictionary whose keys are not texts. It holds a list of pairs. */
export const DICTIONARY = "{}";

/** Why a call, or a statement of the file, came to nothing. */
export type Failure =
  | ({ readonly code: "error" } & ProgramError)
  | { readonly code: "timeout"; readonly line?: number }
  /** It printed or gave too much, or called the replaced functions on too many different values. */
  | { readonly code: "flood" };

/** A file that could be loaded. */
export interface Loaded {
  /** The functions and classes that it defines. */
  readonly functions: readonly string[];
  /** Its statements that failed and were passed over. One that reads the keyboard is no failure. */
  readonly passed: readonly Failure[];
}

/** What a call gave, and the lines that it printed. Tuples and sets come as lists. */
export type Called = Result<unknown, Failure> & { readonly prints: readonly string[] };

/** What a replaced function gives, or the message of the TypeError that it raises. */
export type Answer = { readonly value: unknown } | { readonly wrong: string };

/** The answers known so far, by the JSON of their calls. */
export type Answers = Map<string, Answer>;

/** The key of a call among {@link Answers}. */
export function keyOf({ name, args }: Call): string {
  return JSON.stringify([name, args]);
}

/** A call's outcome, or else the call of a replaced function whose answer it needs first. */
export type Attempted = Called | { readonly asks: Call };
