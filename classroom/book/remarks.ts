// A teacher's rulings and comments.

import type { Book, KeptRuling, Remarks } from "./book";

/** What the teacher has added to a pupil's marks, which may be nothing. */
export function remarksOn({ remarks }: Book, pupil: string): Remarks {
  return remarks.find((one) => one.pupil === pupil) ?? { pupil, rulings: [], comment: "" };
}

/** A class with this comment on a pupil. */
export function withComment(book: Book, pupil: string, comment: string): Book {
  return withRemarks(book, { ...remarksOn(book, pupil), comment });
}

/** A class with these rulings, in place of any on the same criteria. */
export function withRulings(book: Book, pupil: string, given: readonly KeptRuling[]): Book {
  const remarks = remarksOn(book, pupil);
  const others = remarks.rulings.filter(({ id }) => !given.some((ruling) => ruling.id === id));
  return withRemarks(book, { ...remarks, rulings: [...others, ...given] });
}

/** A class in which the marker's verdict on a criterion stands again. */
export function withoutRuling(book: Book, pupil: string, criterion: string): Book {
  const remarks = remarksOn(book, pupil);
  const rulings = remarks.rulings.filter(({ id }) => id !== criterion);
  return withRemarks(book, { ...remarks, rulings });
}

function withRemarks(book: Book, remarks: Remarks): Book {
  if (!book.roll.pupils.some(({ id }) => id === remarks.pupil)) return book;
  const others = book.remarks.filter(({ pupil }) => pupil !== remarks.pupil);
  return { ...book, remarks: [...others, remarks] };
}
