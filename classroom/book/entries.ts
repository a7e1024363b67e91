// What a class comes to: for each pupil, the work to mark and the key of its outcome.

import { str as crc32 } from "crc-32";
import type { InputFile } from "../../common/input-files";
import { fail, ok } from "../../common/result";
import { chooseFile } from "../hand-ins/edits";
import { formOf } from "../hand-ins/file-kinds";
import { readHandIn } from "../hand-ins/read-hand-in";
import { settle, teamsAssignments, type HandIn, type Settled } from "../hand-ins/settle";
import type { Sorting } from "../hand-ins/sorting";
import { rollsOf, type Book, type KeptFile, type Pupil, type Roll, type Version } from "./book";
import type { SortedFiles } from "./roll";

/** Some work of a pupil's: the present one, or an earlier version. */
export interface Work {
  readonly handIn: HandIn;
  readonly from: SortedFiles;
  /** What its outcome is kept under. It changes with the files to mark, and with the class's edition. */
  readonly key: string;
}

/** A pupil, with their present work. */
export interface Entry extends Work {
  readonly pupil: Pupil;
}

/** Gives the bytes of this id, if they are still there. */
export type ReadBytes = (id: string) => Promise<Uint8Array | undefined>;

const SETTLED = new WeakMap<Sorting, Settled>();

/** The hand-ins, strays and questions of a roll. They are worked out once, and not at each key of a comment. */
export function settled({ sorting }: Roll): Settled {
  const known = SETTLED.get(sorting) ?? settle(sorting);
  SETTLED.set(sorting, known);
  return known;
}

/** Every pupil, in the order of their names. */
export function entriesOf({ edition, roll }: Pick<Book, "edition" | "roll">): Entry[] {
  const pupils = new Map(roll.pupils.map((pupil) => [pupil.name, pupil]));
  const files = byPath(roll.files);
  return settled(roll).handIns.flatMap((handIn) => {
    const pupil = pupils.get(handIn.name);
    return pupil ? { pupil, handIn, from: roll, key: keyOf(edition, pupil, handIn, files) } : [];
  });
}

/** A pupil's earlier versions, the latest first. */
export function versionsOf(
  { edition, roll }: Pick<Book, "edition" | "roll">,
  pupil: Pupil,
): (Work & Pick<Version, "until">)[] {
  return pupil.earlier.flatMap(({ pile, files, notes, until }) => {
    const sorting = { ...roll.sorting, notes, piles: [pile], strays: [] };
    return settle(sorting).handIns.map((handIn) => {
      return {
        handIn,
        until,
        from: { sorting, files },
        key: keyOf(edition, pupil, handIn, byPath(files)),
      };
    });
  });
}

/** The keys of all the outcomes that a class shows, or would after undoing. */
export function outcomeKeysOf(book: Book): Set<string> {
  const works = rollsOf(book).flatMap((roll) => {
    const then = { edition: book.edition, roll };
    return [...entriesOf(then), ...roll.pupils.flatMap((pupil) => versionsOf(then, pupil))];
  });
  return new Set(works.map(({ key }) => key));
}

/** Reads what marking needs of some work, or gives why it cannot be marked. */
export function readWork(
  { handIn, from }: Work,
  readBytes: ReadBytes,
): ReturnType<typeof readHandIn> {
  const given = from.files.map(({ path, size, id, problem }): InputFile => {
    const read: InputFile["read"] = async () => {
      const bytes = id === undefined ? undefined : await readBytes(id);
      return bytes ? ok(bytes) : fail(problem ?? { code: "unreadable" });
    };
    return { path, size, read };
  });
  return readHandIn(handIn, from.sorting, given);
}

function keyOf(
  edition: number,
  pupil: Pupil,
  handIn: HandIn,
  files: ReadonlyMap<string, KeptFile>,
): string {
  const marked = handIn.files.map((path) => files.get(path)?.id ?? path);
  return [pupil.id, edition, crc32(JSON.stringify([marked, handIn.problem?.code])) >>> 0].join("-");
}

function byPath(files: readonly KeptFile[]): Map<string, KeptFile> {
  return new Map(files.map((file) => [file.path, file]));
}

/** Whether choosing this file would have it marked. A program for another of Teams' assignments would not. */
export function choosable({ handIn, from }: Work, path: string): boolean {
  if (formOf(path, from.sorting) === undefined) return false;
  const piles = from.sorting.piles.filter(({ name }) => name === handIn.name);
  const { teamsAssignment = teamsAssignments(from.sorting)[0] } = from.sorting;
  const [chosen] = settle(chooseFile({ ...from.sorting, piles, teamsAssignment }, path)).handIns;
  return handIn.problem?.code !== "whichAssignment" && Boolean(chosen?.files.includes(path));
}
