// What a teacher can change in who handed in what. Pupils are named by their id. Each change can be undone.

import { baseName } from "../../common/input-files";
import { withoutDirection } from "../../common/typography";
import * as edits from "../hand-ins/edits";
import { freeName } from "../hand-ins/names";
import { settle, type Question } from "../hand-ins/settle";
import type { Sorting } from "../hand-ins/sorting";
import { withStep, type Book, type Roll, type Step } from "./book";
import { remarksOn, withComment } from "./remarks";
import { pathsIn, placeOf, withoutFiles, withPupil, withSorting, withWork } from "./roll";

/** Gives a student another name. */
export function rename(book: Book, id: string, student: string): Book {
  const pile = placeOf(book.roll, id)?.pile;
  if (!pile || pile.student === student) return book;
  return sorted(book, edits.rename(book.roll.sorting, pile.name, student), "rename", pile.student);
}

/** Makes two students one, who has the files, earlier versions and comments of both. */
export function merge(book: Book, id: string, into: string): Book {
  const [from, to] = [placeOf(book.roll, id), placeOf(book.roll, into)];
  if (!from || !to || id === into) return book;
  const sorting = edits.merge(book.roll.sorting, from.pile.name, to.pile.name);
  const merged = withPupil(withSorting(book, sorting), into, ({ arrivals, earlier }) => ({
    arrivals: [...arrivals, ...from.pupil.arrivals],
    earlier: [...earlier, ...from.pupil.earlier].sort((a, b) => b.until - a.until),
  }));
  const [own, other] = [remarksOn(book, into).comment, remarksOn(book, id).comment];
  const text = own.includes(other) ? "" : (own && "\n") + other;
  const commented = withComment(merged, into, own + text);
  return withStep(book, commented, "merge", from.pile.student, { pupil: into, text });
}

/** Takes hand-ins, by name, for several students' each. Those get its comment and its earlier versions. */
export function split(book: Book, names: readonly string[]): Book {
  return withStep(book, names.reduce(splitOne, book), "split", names.join(", "));
}

function splitOne(book: Book, name: string): Book {
  const whole = book.roll.pupils.find((pupil) => pupil.name === name);
  const sorting = edits.split(book.roll.sorting, name);
  if (!whole || sorting === book.roll.sorting) return book;
  const others = book.roll.pupils.filter((pupil) => pupil !== whole);
  const roll = { ...book.roll, pupils: others, splits: [...book.roll.splits, name] };
  const parted = withSorting({ ...book, roll }, sorting);
  const { comment } = remarksOn(book, whole.id);
  return parted.roll.pupils
    .filter((pupil) => !others.includes(pupil))
    .reduce((changed, { id }) => {
      return withComment(
        withPupil(changed, id, () => ({ earlier: whole.earlier })),
        id,
        comment,
      );
    }, parted);
}

/** Whether a hand-in has parts that could be several students'. */
export function canSplit({ sorting }: Roll, name: string): boolean {
  return edits.split(sorting, name) !== sorting;
}

/** Gives a file to a pupil, to a new student of this name, or to nobody. */
export function moveFile(
  book: Book,
  path: string,
  to?: { id: string } | { student: string },
): Book {
  const { sorting, files } = book.roll;
  const taken = new Set(sorting.piles.flatMap(({ name, student }) => [name, student]));
  const name =
    to &&
    ("id" in to
      ? placeOf(book.roll, to.id)?.pile.name
      : freeName(withoutDirection(to.student).trim(), taken));
  if ((to && !name) || !files.some((file) => file.path === path)) return book;
  return sorted(book, edits.moveFile(sorting, path, name), "move", baseName(path));
}

/** Has this file marked, in place of its student's other versions and programs. */
export function chooseFile(book: Book, path: string): Book {
  return sorted(book, edits.chooseFile(book.roll.sorting, path), "choose", baseName(path));
}

/** Says which of the assignments in a Teams export is marked. */
export function chooseTeamsAssignment(book: Book, teamsAssignment: string): Book {
  return sorted(book, { ...book.roll.sorting, teamsAssignment }, "choose", teamsAssignment);
}

/** Answers a question with one of its choices. One that has none is answered with yes. */
export function answer(book: Book, { code, handIns }: Question, choice = ""): Book {
  const { sorting } = book.roll;
  if (code === "whichAssignment") return chooseTeamsAssignment(book, choice);
  if (code === "oneStudent") {
    return sorted(book, handIns.reduce(edits.confirm, sorting), "choose", handIns.join(", "));
  }
  const paths = settle(sorting)
    .handIns.filter(({ name }) => handIns.includes(name))
    .flatMap(({ choices }) => choices.find(({ name }) => name === choice)?.path ?? []);
  return sorted(book, paths.reduce(edits.chooseFile, sorting), "choose", choice);
}

/** Brings back a pupil's earlier version, by its place. The present one is kept in its turn. */
export function restore(book: Book, id: string, at: number, now: number): Book {
  const place = placeOf(book.roll, id);
  const version = place?.pupil.earlier[at];
  if (!version) return book;
  const rest = withPupil(book, id, ({ earlier }) => ({
    earlier: earlier.filter((_, i) => i !== at),
  }));
  return withStep(book, withWork(rest, id, version, now), "choose", place.pile.student);
}

/** Removes a pupil, with all their files. The strays go with the last one. */
export function remove(book: Book, id: string): Book {
  const place = placeOf(book.roll, id);
  if (!place) return book;
  const rest = withoutFiles(book.roll, pathsIn(place.pile));
  const piles = rest.sorting.piles.filter((pile) => pile !== place.pile);
  const after = withSorting({ ...book, roll: rest }, { ...rest.sorting, piles });
  return withStep(
    book,
    piles.length > 0 ? after : withoutStrays(after),
    "remove",
    place.pile.student,
  );
}

/** Forgets the files that are in no hand-in. */
function withoutStrays(book: Book): Book {
  const roll = withoutFiles(book.roll, book.roll.sorting.strays);
  const sorting = { ...roll.sorting, strays: [], teamsAssignment: undefined };
  return { ...book, roll: { ...roll, sorting } };
}

function sorted(book: Book, sorting: Sorting, kind: Step["kind"], about: string): Book {
  return withStep(book, withSorting(book, sorting), kind, about);
}
