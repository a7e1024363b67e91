// Who handed in what, as plain data: it can be stored, and a teacher can change it.

import type { InputProblem } from "../../common/input-files";

/** What a look inside a file showed, where its name does not tell enough. */
export type Note =
  | { readonly kind: "link" | "microbitClassroom" }
  | { readonly kind: "pasted"; readonly extension: string }
  /** A pxt.json or a main.py, with the names that it draws on from its own folder. */
  | { readonly kind: "main"; readonly parts: readonly string[] }
  | { readonly kind: "broken"; readonly problem: InputProblem };

/** What tells a program from other files. */
export interface Known {
  /** The extensions of programs, in a list for each form. */
  readonly forms: readonly (readonly string[])[];
  /** By path. */
  readonly notes: Readonly<Record<string, Note>>;
}

/** All the files of one student, before any is chosen for marking. */
export interface Pile {
  /** That of its file or folder, without the extension. No two piles have the same. */
  readonly name: string;
  /** The name without what a platform adds. No two piles have the same. */
  readonly student: string;
  /** What says whose it is. */
  readonly namedBy: "file" | "folder" | "platform";
  readonly paths: readonly string[];
  /** Files that the teacher chose, over other versions and other programs. */
  readonly chosen?: readonly string[];
  /** Whether only their names tie its files to one student. */
  readonly isUnsure?: boolean;
  /** The name and the number that Moodle gave it. */
  readonly moodle?: { readonly name: string; readonly id: string };
  /** The student's folder in Teams, its word for "Version", and their files still being worked on. */
  readonly teams?: {
    readonly folder: string;
    readonly version: string;
    readonly drafts: readonly string[];
  };
}

/** Files shared out among students. Each path is in one pile, in one pile's drafts, or a stray. */
export interface Sorted {
  readonly piles: readonly Pile[];
  readonly strays: readonly string[];
}

/** A class's files, shared out. `settle` says what is to be marked. */
export interface Sorting extends Known, Sorted {
  /** Which of the assignments in a Teams export the teacher chose. */
  readonly teamsAssignment?: string;
}

/** The note on a file, if it has one. */
export function noteOn(path: string, { notes }: Known): Note | undefined {
  return Object.hasOwn(notes, path) ? notes[path] : undefined;
}

/** Several sharings as one. */
export function together(...parts: readonly Sorted[]): Sorted {
  return {
    piles: parts.flatMap(({ piles }) => piles),
    strays: parts.flatMap(({ strays }) => strays),
  };
}
