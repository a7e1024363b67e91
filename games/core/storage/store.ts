import type { Problem, Result } from "../../../common/result";
import type { NotUtf8 } from "../../../common/text";

/** The largest text that a store holds. */
export const MAX_STORED_MEGABYTES = 64;

/** Why something could not be read or written. `file` is where, as {@link Store.locate} gives it. */
export type StoreProblem = { readonly file: string } & (
  | { readonly code: "missing" | "noFolder" | "notAFile" | "denied" | "diskFull" }
  | NotUtf8
  | { readonly code: "tooLarge"; readonly megabytes: number }
  | { readonly code: "fileError"; readonly reason: string }
);

/** When a text was last written. `revision` changes with every write, whatever the clock says. */
export interface Stamp {
  readonly modified: Date;
  readonly revision: string;
}

/**
 * A place that keeps texts by name, such as "scores.json": a folder, or a browser's
 * storage. Other copies of the program may be using it at the same time. No method throws.
 */
export interface Store {
  read(name: string): Result<string, StoreProblem>;
  /** Writes a text whole, or not at all. */
  write(name: string, text: string): Result<null, StoreProblem>;
  rename(name: string, newName: string): Result<null, StoreProblem>;
  remove(name: string): void;
  /** The full names of the texts in a folder. */
  list(folder: string): string[];
  /** Undefined if there is no such text. */
  stamp(name: string): Stamp | undefined;
  /** Where a name leads, as a user should be told. */
  locate(name: string): string;
  /** Takes a name's lock without waiting, and gives its release. Undefined if another copy has it. */
  tryLock(name: string): (() => void) | undefined;
  /** Does some work while no other copy does any on the same name. */
  withLock<Value, Error extends Problem>(
    name: string,
    work: () => Result<Value, Error>,
  ): Promise<Result<Value, Error | StoreProblem>>;
}

/** A few letters and digits that no other copy of the program will choose. */
export function uniqueId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
}
