// Files that come to a class: reading them, then adding them as the teacher has agreed.

import { buf as crc32 } from "crc-32";
import { baseName, readAtMost, type InputFile } from "../../common/input-files";
import { uniqueId } from "../../games/core/storage/store";
import type { ProgramForms } from "../assignment";
import { formOf, isInstalled, isWorthReading } from "../hand-ins/file-kinds";
import { groupBy } from "../hand-ins/file-tree";
import { findHandIns } from "../hand-ins/find-hand-ins";
import { withDistinctNames } from "../hand-ins/layout";
import { isTypedPage, ownName } from "../hand-ins/names";
import { MAX_HAND_IN_MEGABYTES } from "../hand-ins/read-hand-in";
import type { Known, Pile } from "../hand-ins/sorting";
import { withStep, type Book, type Bundle, type KeptFile } from "./book";
import type { Coming } from "./fates";
import {
  arrivalOf,
  bundleOf,
  placeOf,
  printOf,
  withFiles,
  withPupil,
  withSorting,
  withWork,
  type SortedFiles,
} from "./roll";

/** Files that have been read and shared out, and are in no class yet. */
export interface Drop extends SortedFiles {
  /** By the files' ids. */
  readonly bytes: ReadonlyMap<string, Uint8Array>;
}

/** Whether marking could need a file, whoever the teacher gives it to. */
export function isWorthKeeping(path: string, known: Known): boolean {
  if (path.endsWith("/")) return false;
  return formOf(path, known) !== undefined || isWorthReading(path) || isTypedPage(path);
}

/** Reads files whose zips are unpacked. `breathe` is awaited after each, to let a page answer. */
export async function readDrop(
  given: readonly InputFile[],
  programs: ProgramForms,
  breathe?: () => Promise<void>,
): Promise<Drop> {
  const sorting = await findHandIns(given, programs);
  const bytes = new Map<string, Uint8Array>();
  const files: KeptFile[] = [];
  const dropId = uniqueId();
  for (const file of given.filter(({ path }) => !isInstalled(path))) {
    const { path, size } = file;
    const read = isWorthKeeping(path, sorting) && (await readAtMost(file, MAX_HAND_IN_MEGABYTES));
    if (read && read.ok) {
      const id = `${dropId}-${files.length}`;
      bytes.set(id, read.value);
      files.push({ path, size, id, sum: crc32(read.value) });
      await breathe?.();
    } else {
      files.push({ path, size, problem: read ? read.error : undefined });
    }
  }
  return { sorting, files, bytes };
}

/** What a drop brings to a class. */
export interface Addition {
  /** What the teacher would call it, such as the name of its zip. */
  readonly label: string;
  readonly comings: readonly Coming[];
  readonly strays: Bundle;
}

/** Adds a drop to a class, in one step that can be undone. `now` is in ms since 1970. */
export function addDrop(book: Book, { label, comings, strays }: Addition, now: number): Book {
  const ownerOf = ({ fate }: Coming): string | undefined =>
    "pupil" in fate && placeOf(book.roll, fate.pupil) ? fate.pupil : undefined;
  let after = book;
  for (const [id, some] of groupBy(comings, ownerOf)) {
    if (id === undefined) after = some.map(({ bundle }) => bundle).reduce(withNewPupil, after);
    else if (some.some(({ fate }) => fate.kind !== "same")) after = corrected(after, id, some, now);
  }
  return withStep(book, withStrays(after, strays), "drop", label);
}

function withNewPupil(book: Book, bundle: Bundle): Book {
  const { roll, pile } = withFiles(book.roll, bundle);
  const { piles } = roll.sorting;
  const sorting = { ...roll.sorting, piles: [...piles, ...withDistinctNames([pile], piles)] };
  const added = withSorting({ ...book, roll }, sorting);
  return withPupil(added, String(added.serial), () => ({ arrivals: [arrivalOf(bundle)] }));
}

function corrected(book: Book, id: string, comings: readonly Coming[], now: number): Book {
  const bundles = comings.map(({ bundle }) => bundle);
  const place = placeOf(book.roll, id);
  const isAdded = place && !comings.some(({ fate }) => fate.kind === "replaces");
  const kept = isAdded ? [bundleOf(withoutNamesakes(place.pile, bundles), book.roll)] : [];
  const changed = withWork(book, id, [...kept, ...bundles].reduce(joined), now);
  return withPupil(changed, id, ({ arrivals }) => {
    return { arrivals: [...arrivals, ...bundles.map(arrivalOf)] };
  });
}

/** A file that is added to a student's takes the place of the one that has its name. */
function withoutNamesakes(pile: Pile, added: readonly Bundle[]): Pile {
  const nameOf = (path: string): string => ownName(baseName(path));
  const names = new Set(added.flatMap((bundle) => bundle.pile.paths.map(nameOf)));
  return { ...pile, paths: pile.paths.filter((path) => !names.has(nameOf(path))) };
}

function joined(a: Bundle, b: Bundle): Bundle {
  const { paths } = b.pile;
  return {
    pile: { ...a.pile, paths: [...a.pile.paths, ...paths], moodle: a.pile.moodle ?? b.pile.moodle },
    files: [...a.files, ...b.files.filter(({ path }) => paths.includes(path))],
    notes: { ...a.notes, ...b.notes },
  };
}

/** A stray that the class already has, even if it was since given to a student, is not added again. */
function withStrays(book: Book, strays: Bundle): Book {
  const known = new Set(book.roll.files.map(printOf));
  const files = strays.files.filter((file) => !known.has(printOf(file)));
  if (files.length === 0) return book;
  const fresh = { ...strays.pile, paths: files.map(({ path }) => path) };
  const { roll, pile } = withFiles(book.roll, { ...strays, pile: fresh, files });
  const sorting = { ...roll.sorting, strays: [...roll.sorting.strays, ...pile.paths] };
  return { ...book, roll: { ...roll, sorting } };
}
