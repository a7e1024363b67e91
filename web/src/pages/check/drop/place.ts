// Puts a drop where it was said to go, and shows it there.

import { dequal } from "dequal/lite";
import type { Assignment } from "../../../../../classroom/assignment";
import { newBook, type Book } from "../../../../../classroom/book/book";
import { addDrop, type Addition, type Drop } from "../../../../../classroom/book/drop";
import { fatesOf } from "../../../../../classroom/book/fates";
import { uniqueId } from "../../../../../games/core/storage/store";
import { go } from "../../../shell/router";
import { addressOf } from "../address";
import { askToKeep, changeClass, OWN, putClass } from "../kept/books";

/** Adds hand-ins to a class. */
export function addTo(id: string, addition: Addition, { bytes }: Drop): void {
  const now = Date.now();
  changeClass(id, (book) => addDrop(book, addition, now), { bytes });
  askToKeep();
  const [only, ...others] = addition.comings;
  const pupil = only && others.length === 0 && "pupil" in only.fate ? only.fate.pupil : undefined;
  go(addressOf(id, only ? pupil : "files"));
}

/** Makes a class of these hand-ins. */
export function addClass(
  name: string,
  assignment: Assignment,
  addition: Addition,
  { bytes }: Drop,
): void {
  const id = uniqueId();
  const book = addDrop(newBook(name, assignment), addition, Date.now());
  putClass(id, () => book, { bytes });
  askToKeep();
  go(addressOf(id));
}

/** Marks someone's own work, in place of what they checked before. A rubric that they chose stays. */
export function checkOwn(drop: Drop, assignment: Assignment): void {
  const empty = newBook("", assignment);
  const addition = { label: "", ...fatesOf(drop, empty.roll) };
  const again = (old?: Book): Book => {
    const settings = old && dequal(old.assignment, assignment.ref) ? old : empty;
    const book = { ...settings, roll: empty.roll, remarks: [], serial: old?.serial ?? 0 };
    return { ...addDrop(book, addition, 0), steps: [] };
  };
  putClass(OWN, again, { bytes: drop.bytes });
  go(addressOf(OWN));
}
