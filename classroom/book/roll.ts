// Puts files into a roll and takes them out, so that its sorting, files and pupils always agree.

import { str as crc32 } from "crc-32";
import { baseName } from "../../common/input-files";
import type { Pile, Sorting } from "../hand-ins/sorting";
import type { Arrival, Book, Bundle, KeptFile, Pupil, Roll } from "./book";

/** Sorted files: those of a roll, or of a drop. */
export type SortedFiles = Pick<Roll, "sorting" | "files">;

/** A pupil and their pile, if they are in the roll. */
export function placeOf(roll: Roll, id: string): { pupil: Pupil; pile: Pile } | undefined {
  const pupil = roll.pupils.find((one) => one.id === id);
  const pile = roll.sorting.piles.find(({ name }) => name === pupil?.name);
  return pupil && pile && { pupil, pile };
}

/** The paths of a pile, with its drafts. */
export function pathsIn({ paths, teams }: Pile): string[] {
  return [...paths, ...(teams?.drafts ?? [])];
}

/** A pile with its files and their notes. */
export function bundleOf(pile: Pile, { sorting, files }: SortedFiles): Bundle {
  const own = new Set(pathsIn(pile));
  return {
    pile,
    files: files.filter(({ path }) => own.has(path)),
    notes: Object.fromEntries(Object.entries(sorting.notes).filter(([path]) => own.has(path))),
  };
}

/** What tells a file from another, wherever it lies. */
export function printOf({ path, size, sum }: KeptFile): string {
  return JSON.stringify([baseName(path), size, sum]);
}

/** A hand-in as it comes. */
export function arrivalOf({ pile, files }: Bundle): Arrival {
  const handedIn = files.filter(({ path }) => pile.paths.includes(path));
  const sum = crc32(handedIn.map(printOf).sort().join());
  return { student: pile.student, moodle: pile.moodle, sum };
}

/** A roll without these files. The caller takes them out of their pile, or of the strays. */
export function withoutFiles(roll: Roll, paths: readonly string[]): Roll {
  const gone = new Set(paths);
  const notes = Object.entries(roll.sorting.notes).filter(([path]) => !gone.has(path));
  return {
    ...roll,
    sorting: { ...roll.sorting, notes: Object.fromEntries(notes) },
    files: roll.files.filter(({ path }) => !gone.has(path)),
  };
}

/**
 * Adds a bundle's files, and gives the pile that the caller is to place. If one of their paths is
 * taken, they all go in a folder such as "(2)".
 */
export function withFiles(roll: Roll, bundle: Bundle): { roll: Roll; pile: Pile } {
  const taken = new Set(roll.files.map(({ path }) => path));
  let folder = "";
  for (let n = 2; bundle.files.some(({ path }) => taken.has(folder + path)); n++)
    folder = `(${n})/`;
  const moved = (path: string): string => folder + path;
  const { paths, chosen, teams } = bundle.pile;
  const notes = Object.entries(bundle.notes).map(([path, note]) => [moved(path), note] as const);
  return {
    roll: {
      ...roll,
      sorting: { ...roll.sorting, notes: { ...roll.sorting.notes, ...Object.fromEntries(notes) } },
      files: [...roll.files, ...bundle.files.map((file) => ({ ...file, path: moved(file.path) }))],
    },
    pile: {
      ...bundle.pile,
      paths: paths.map(moved),
      chosen: chosen?.map(moved),
      teams: teams && { ...teams, folder: moved(teams.folder), drafts: teams.drafts.map(moved) },
    },
  };
}

/** A class whose files are shared out anew. A new pile gets a pupil, and one that has gone loses theirs. */
export function withSorting(book: Book, sorting: Sorting): Book {
  const { roll } = book;
  if (sorting === roll.sorting) return book;
  const known = new Map(roll.pupils.map((pupil) => [pupil.name, pupil]));
  let { serial } = book;
  const pupils = sorting.piles.map(
    (pile): Pupil =>
      known.get(pile.name) ?? {
        id: String(++serial),
        name: pile.name,
        arrivals: [arrivalOf(bundleOf(pile, { ...roll, sorting }))],
        earlier: [],
      },
  );
  return { ...book, serial, roll: { ...roll, sorting, pupils } };
}

/** A class in which one pupil is changed. */
export function withPupil(book: Book, id: string, change: (pupil: Pupil) => Partial<Pupil>): Book {
  const pupils = book.roll.pupils.map((one) => (one.id === id ? { ...one, ...change(one) } : one));
  return { ...book, roll: { ...book.roll, pupils } };
}

/** Gives a pupil other work, under the same name. What they had becomes an earlier version. */
export function withWork(book: Book, id: string, bundle: Bundle, now: number): Book {
  const place = placeOf(book.roll, id);
  if (!place) return book;
  const { name, student, moodle = bundle.pile.moodle } = place.pile;
  const old = { ...bundleOf(place.pile, book.roll), until: now };
  const { roll, pile } = withFiles(withoutFiles(book.roll, pathsIn(place.pile)), bundle);
  const piles = roll.sorting.piles.map((one) =>
    one.name === name ? { ...pile, name, student, moodle } : one,
  );
  const changed = { ...book, roll: { ...roll, sorting: { ...roll.sorting, piles } } };
  return withPupil(changed, id, ({ earlier }) => {
    return { earlier: old.files.length > 0 ? [old, ...earlier] : earlier, unkept: undefined };
  });
}
