// What classroom/ needs of an assignment. It is handed one, and imports none.

import type { Language, Translated } from "../common/language";
import type { Result } from "../common/result";
import type { Fingerprint } from "./likeness/fingerprint";
import type { Rubric, RubricField, RubricProblem } from "./rubric";
import type { Finding, Reason } from "./verdict";

/** All that one student handed in, by path, with zips unpacked. */
export type HandInFiles = Readonly<Record<string, string | Uint8Array>>;

/** An assignment as plain data, which a job carries and a class is stored with. */
export interface AssignmentRef {
  readonly name: string;
  /** The file of a teacher's own. One that Récré ships has none. */
  readonly text?: string;
}

/** Which files are programs. */
export interface ProgramForms {
  /**
   * In a list for each form that a program can take, the main one first. A hand-in may hold one
   * program in several forms, as a hex with its Python.
   */
  readonly extensions: readonly (readonly string[])[];
  /** By extension, what shows that a program was pasted into a plain text file. */
  readonly pasted?: Readonly<Record<string, RegExp>>;
}

/** The forms of a program for the micro:bit. */
export const MICROBIT_FORMS: ProgramForms = {
  extensions: [["hex", "mkcd", "uf2", "ts", "js"], ["py"]],
  pasted: {
    hex: /^:[\dA-F]{42}/m,
    py: /^[ \t]*(from microbit import|(basic|input)\.[a-z]+_\w+\()/m,
    ts: /^[ \t]*(basic|input)\.\w+\(/m,
  },
};

/** The form of a program in plain Python. */
export const PYTHON_FORMS: ProgramForms = {
  extensions: [["py"]],
  pasted: { py: /^(def \w+\(.*\):|from recre import )/m },
};

/** What a page or a command needs to list an assignment, find its hand-ins and word its marks. */
export interface Assignment<Brief = unknown, Why extends Reason = Reason> {
  readonly ref: AssignmentRef;
  /** What it is called in a list. */
  readonly label: Translated<string>;
  readonly programs: ProgramForms;
  /** The code that every student starts from, which likeness leaves out. */
  readonly starter?: string;
  /** Récré's own answer, which each hand-in is compared with. Pupils' pages hold it: never its code. */
  readonly solution?: Fingerprint;
  /** The rubric when the teacher gives none. */
  readonly rubric: Rubric<Brief>;
  /** The values of its rubric's brief, for a form. */
  readonly briefFields?: readonly RubricField[];
  parseRubric(text: string): Result<Rubric<Brief>, RubricProblem>;
  /** What a criterion asks, in a few words. */
  title(id: string, rubric: Rubric<Brief>, lang: Language): string;
  /** The reason for a verdict, for a pupil or a teacher. It may quote what the program showed. */
  explain(finding: Finding<Why>, rubric: Rubric<Brief>, lang: Language): string;
}

/** The text of a program, for likeness. */
export interface Code {
  readonly text: string;
  /** Whether it was handed in as Python, and is here as TypeScript. */
  readonly isConverted: boolean;
  /** Whether the text is Python, and not TypeScript. */
  readonly isPython?: boolean;
}

/** A hand-in that a marker has opened, so that nothing is unpacked or compiled twice. */
export interface OpenHandIn<Brief = unknown, Why extends Reason = Reason> {
  /** Absent if no program could be read. */
  readonly code?: Code;
  /** Why its files cannot be opened, if so. It is then not marked. */
  readonly trouble?: Translated<string>;
  /** A finding for each criterion of the rubric, in its order, whatever the files hold. */
  judge(rubric: Rubric<Brief>): Promise<Finding<Why>[]>;
}

/** Opens a hand-in. It is apart from the assignment because it brings a compiler with it. */
export type Marker<Brief = unknown, Why extends Reason = Reason> = (
  files: HandInFiles,
) => Promise<OpenHandIn<Brief, Why>>;
