// A class, as plain data. The bytes of its files and the marker's outcomes are kept beside it, as
// they are large and never change. Every change to a class is a function that gives a new one.

import type { InputProblem } from "../../common/input-files";
import { withoutDirection } from "../../common/typography";
import type { Assignment, AssignmentRef } from "../assignment";
import type { Note, Pile, Sorting } from "../hand-ins/sorting";
import { criteriaOf, type Ruling, type Scale } from "../marking/marked";
import type { Verdict } from "../verdict";

/** How many of the last steps can be undone. */
const MAX_STEPS = 20;

/** A file that was dropped. */
export interface KeptFile {
  readonly path: string;
  readonly size: number;
  /** What its bytes are kept under, and their checksum. Marking has no use for a photo, which has neither. */
  readonly id?: string;
  readonly sum?: number;
  /** Why it could not be read. */
  readonly problem?: InputProblem;
}

/** One student's files, with all that is known of them. */
export interface Bundle {
  readonly pile: Pile;
  readonly files: readonly KeptFile[];
  readonly notes: Readonly<Record<string, Note>>;
}

/** Work that a later hand-in replaced. */
export interface Version extends Bundle {
  /** When it was replaced, in ms since 1970. */
  readonly until: number;
}

/** A hand-in as it came, before any change by the teacher, to know it when it comes again. */
export interface Arrival {
  readonly student: string;
  readonly moodle?: Pile["moodle"];
  readonly sum: number;
}

/** The student behind a pile. */
export interface Pupil {
  readonly id: string;
  /** That of their pile. */
  readonly name: string;
  readonly arrivals: readonly Arrival[];
  /** The latest first. */
  readonly earlier: readonly Version[];
  /** Files of which version 1 of the format kept only the path. */
  readonly unkept?: readonly string[];
}

/** Who handed in what. */
export interface Roll {
  readonly sorting: Sorting;
  /** One for each path of the sorting. */
  readonly files: readonly KeptFile[];
  /** One for each pile. */
  readonly pupils: readonly Pupil[];
  /** The names of the piles that the teacher split. They are split again if they come again. */
  readonly splits: readonly string[];
}

/** The changes to a roll that can be undone. */
export const STEPS = ["drop", "rename", "merge", "split", "move", "choose", "remove"] as const;

/** A change to the roll, and what it was before. */
export interface Step {
  readonly kind: (typeof STEPS)[number];
  /** The file or the student that it was about. */
  readonly about: string;
  readonly before: Roll;
  /** What a merge added to a comment. It may be about someone else, so undoing takes it off. */
  readonly appended?: { readonly pupil: string; readonly text: string };
}

/** A teacher's verdict on a criterion. It holds for as long as the marker's is still `over`. */
export interface KeptRuling {
  readonly id: string;
  readonly ruling: Ruling;
  readonly over: Verdict | "unmarked";
}

/** What the teacher has added to a pupil's marks. Undoing a step does not touch it. */
export interface Remarks {
  readonly pupil: string;
  readonly rulings: readonly KeptRuling[];
  readonly comment: string;
}

/** A file that the teacher chose. */
export interface NamedText {
  readonly name: string;
  readonly text: string;
}

/** One class, on one assignment. */
export interface Book extends Scale {
  readonly name: string;
  readonly assignment: AssignmentRef;
  readonly rubric?: NamedText;
  /** Whether the teacher typed the scale. A rubric then leaves it alone. */
  readonly isScaleTyped: boolean;
  readonly template?: NamedText;
  /** Goes up whenever the whole class must be marked again. */
  readonly edition: number;
  /** The number of pupils that there have ever been, so that no id serves twice. */
  readonly serial: number;
  readonly roll: Roll;
  readonly remarks: readonly Remarks[];
  /** The latest first. */
  readonly steps: readonly Step[];
}

/** A class with nobody in it. */
export function newBook(name: string, assignment: Assignment): Book {
  const { ref, rubric, programs } = assignment;
  const sorting = { forms: programs.extensions, notes: {}, piles: [], strays: [] };
  return {
    name: withoutDirection(name).trim(),
    assignment: ref,
    outOf: rubric.outOf,
    isScaleTyped: false,
    criteria: criteriaOf(assignment, rubric),
    edition: 0,
    serial: 0,
    roll: { sorting, files: [], pupils: [], splits: [] },
    remarks: [],
    steps: [],
  };
}

/** A class after a change to its roll, which can then be undone. */
export function withStep(
  before: Book,
  after: Book,
  kind: Step["kind"],
  about: string,
  appended?: Step["appended"],
): Book {
  if (after.roll === before.roll) return before;
  const steps = [{ kind, about, before: before.roll, appended }, ...before.steps].slice(
    0,
    MAX_STEPS,
  );
  return withoutOrphans({ ...after, steps });
}

/** Undoes the last step. The rulings and comments on those who remain are kept. */
export function undo(book: Book): Book {
  const [last, ...steps] = book.steps;
  if (!last) return book;
  const { pupil, text = "" } = last.appended ?? {};
  const remarks = book.remarks.map((one) =>
    one.pupil === pupil ? { ...one, comment: one.comment.replace(text, "") } : one,
  );
  return withoutOrphans({ ...book, roll: last.before, remarks, steps });
}

/** The roll as it is, and as undoing could make it. */
export function rollsOf({ roll, steps }: Book): Roll[] {
  return [roll, ...steps.map(({ before }) => before)];
}

/** A class without the remarks on pupils who cannot come back. */
export function withoutOrphans(book: Book): Book {
  const ids = new Set(rollsOf(book).flatMap(({ pupils }) => pupils.map(({ id }) => id)));
  return { ...book, remarks: book.remarks.filter(({ pupil }) => ids.has(pupil)) };
}

/** The ids of all the bytes that a class needs. */
export function fileIdsOf(book: Book): Set<string> {
  const all = rollsOf(book).flatMap(({ files, pupils }) => [
    ...files,
    ...pupils.flatMap(({ earlier }) => earlier.flatMap((version) => version.files)),
  ]);
  return new Set(all.flatMap(({ id }) => id ?? []));
}
