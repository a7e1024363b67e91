// How a class is marked: its assignment, its rubric and its scale.

import { dequal } from "dequal/lite";
import { ok } from "../../common/result";
import type { Assignment } from "../assignment";
import { criteriaOf } from "../marking/marked";
import type { Rubric } from "../rubric";
import type { Book, NamedText } from "./book";

/** The rubric in a file, or with none the assignment's own. */
export function rubricIn(
  file: NamedText | undefined,
  assignment: Assignment,
): ReturnType<Assignment["parseRubric"]> {
  return file ? assignment.parseRubric(file.text) : ok(assignment.rubric);
}

/** A class on a scale that the teacher typed. */
export function withScale(book: Book, outOf: number): Book {
  return { ...book, outOf, isScaleTyped: true };
}

/**
 * A class under another rubric, or under the usual one. If only the weights change, nothing is
 * marked again. A file that is no sound rubric changes nothing.
 */
export function withRubric(book: Book, assignment: Assignment, file?: NamedText): Book {
  const [old, read] = [rubricIn(book.rubric, assignment), rubricIn(file, assignment)];
  if (!read.ok) return book;
  const isAsBefore =
    old.ok &&
    dequal(old.value.brief, read.value.brief) &&
    dequal(
      book.criteria.map(({ id }) => id),
      Object.keys(read.value.weights),
    );
  return {
    ...scaled(book, assignment, read.value),
    rubric: file,
    edition: book.edition + Number(!isAsBefore),
  };
}

/**
 * A class on another assignment, whose programs have the same forms. The rulings are kept only if
 * it has the same name, as a mended exercise has, and so is the rubric if it still fits.
 */
export function withAssignment(book: Book, assignment: Assignment): Book {
  if (dequal(book.assignment, assignment.ref)) return book;
  const isMended = book.assignment.name === assignment.ref.name;
  const read = rubricIn(isMended ? book.rubric : undefined, assignment);
  return {
    ...scaled(book, assignment, read.ok ? read.value : assignment.rubric),
    assignment: assignment.ref,
    rubric: isMended && read.ok ? book.rubric : undefined,
    edition: book.edition + 1,
    remarks: isMended ? book.remarks : book.remarks.map((one) => ({ ...one, rulings: [] })),
  };
}

function scaled(book: Book, assignment: Assignment, rubric: Rubric): Book {
  const outOf = book.isScaleTyped ? book.outOf : rubric.outOf;
  return { ...book, outOf, criteria: criteriaOf(assignment, rubric) };
}
