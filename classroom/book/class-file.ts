// A whole class as one file: a zip of its book, its outcomes and its students' files.
// One that is opened may come from anyone, so all of it is checked.

import { strToU8, zipSync } from "fflate";
import * as v from "valibot";
import { INPUT_LIMITS, MEGABYTE } from "../../common/input-files";
import { fail, ok, type Result } from "../../common/result";
import { decodeText, parseJson } from "../../common/text";
import { readZip } from "../../common/zip";
import { MAX_HAND_IN_MEGABYTES, MAX_HAND_INS } from "../hand-ins/read-hand-in";
import type { Outcome } from "../marking/marked";
import { fileIdsOf, withoutOrphans, type Book } from "./book";
import { outcomeKeysOf, type ReadBytes } from "./entries";
import type { Outcomes } from "./marks";
import { pathsIn } from "./roll";
import { BOOK, ID, OUTCOME } from "./shapes";

/** What the file's `recre-class.json` starts with. */
const CLASS_FORMAT = { format: "recre-class", version: 1 } as const;

/** How the file's name ends. */
export const CLASS_ENDING = ".recre";

/** The most that a class's file may hold, once unpacked. */
export const CLASS_LIMITS = {
  megabytes: 1000,
  indexMegabytes: 200,
  criteria: 200,
  pathLength: 5000,
};

const INDEX = "recre-class.json";
const FILES = "files/";

const HEADER = v.object({ format: v.literal(CLASS_FORMAT.format), version: v.number() });
const CONTENT = v.object({
  version: v.literal(CLASS_FORMAT.version),
  book: BOOK,
  outcomes: v.record(ID, OUTCOME),
});

/** A class with all that is kept beside it. */
export interface WholeClass {
  readonly book: Book;
  readonly outcomes: Outcomes;
  /** By the files' ids. */
  readonly bytes: ReadonlyMap<string, Uint8Array>;
}

/** Why a file gives no class, or a class no file. */
export type ClassProblem = { readonly code: "notAClass" | "damaged" | "tooLarge" | "newer" };

/** The file of a class. It leaves out what only undoing would need. One that would not open is not made. */
export async function writeClass(
  whole: Book,
  outcomes: Outcomes,
  readBytes: ReadBytes,
): Promise<Result<Uint8Array, ClassProblem>> {
  const book = withoutOrphans({ ...whole, steps: [] });
  const keys = outcomeKeysOf(book);
  const kept = Object.fromEntries([...outcomes].filter(([key]) => keys.has(key)));
  const index = strToU8(JSON.stringify({ ...CLASS_FORMAT, book, outcomes: kept }));
  const entries: Record<string, Uint8Array> = { [INDEX]: index };
  let size = index.length;
  for (const id of fileIdsOf(book)) {
    const bytes = await readBytes(id);
    if (bytes) entries[FILES + id] = bytes;
    size += bytes?.length ?? 0;
    if (size > CLASS_LIMITS.megabytes * MEGABYTE) return fail({ code: "tooLarge" });
  }
  return isWithinLimits(book, index.length)
    ? ok(zipSync(entries, { level: 1 }))
    : fail({ code: "tooLarge" });
}

/** The class in a file. Its assignment and its rubric are still for the caller to check. */
export async function readClass(file: Uint8Array): Promise<Result<WholeClass, ClassProblem>> {
  const limits = { files: INPUT_LIMITS.files + 1, bytes: CLASS_LIMITS.megabytes * MEGABYTE };
  const zip = await readZip(file, limits);
  if (!zip.ok) return fail({ code: zip.error.code === "damaged" ? "damaged" : "tooLarge" });
  const entries = new Map(zip.value.map((entry) => [entry.path, entry]));
  const index = entries.get(INDEX);
  if (!index) return fail({ code: "notAClass" });
  if (index.size > CLASS_LIMITS.indexMegabytes * MEGABYTE) return fail({ code: "tooLarge" });
  const text = await index.read();
  const data = text.ok ? parseJson(decodeText(text.value)) : undefined;
  if (!v.is(HEADER, data)) return fail({ code: "damaged" });
  if (data.version > CLASS_FORMAT.version) return fail({ code: "newer" });
  const content = v.safeParse(CONTENT, data, { abortEarly: true });
  if (!content.success) return fail({ code: "damaged" });

  const book = { ...content.output.book, steps: [] };
  if (!isWithinLimits(book, index.size)) return fail({ code: "tooLarge" });
  if (!isSound(book)) return fail({ code: "damaged" });
  const bytes = new Map<string, Uint8Array>();
  for (const id of fileIdsOf(book)) {
    const entry = entries.get(FILES + id);
    if (entry && entry.size > MAX_HAND_IN_MEGABYTES * MEGABYTE) return fail({ code: "tooLarge" });
    const read = await entry?.read();
    if (read?.ok === false) return fail({ code: "damaged" });
    if (read) bytes.set(id, read.value);
  }
  return ok({
    book,
    bytes,
    outcomes: new Map<string, Outcome>(Object.entries(content.output.outcomes)),
  });
}

function isWithinLimits({ roll, criteria }: Book, indexSize: number): boolean {
  const files = [roll, ...roll.pupils.flatMap(({ earlier }) => earlier)].flatMap(
    (one) => one.files,
  );
  return (
    indexSize <= CLASS_LIMITS.indexMegabytes * MEGABYTE &&
    roll.pupils.length <= MAX_HAND_INS &&
    criteria.length <= CLASS_LIMITS.criteria &&
    files.length <= INPUT_LIMITS.files &&
    files.every(({ path }) => path.length <= CLASS_LIMITS.pathLength)
  );
}

/** Whether each pile has one pupil, and each file one place. */
export function isSound({ roll: { sorting, files, pupils }, serial }: Book): boolean {
  const ids = pupils.map(({ id }) => id);
  const placed = [...sorting.piles.flatMap(pathsIn), ...sorting.strays];
  return (
    new Set(ids).size === ids.length &&
    ids.every((id) => Number(id) <= serial) &&
    areSame(
      sorting.piles.map(({ name }) => name),
      pupils.map(({ name }) => name),
    ) &&
    areSame(
      placed,
      files.map(({ path }) => path),
    ) &&
    pupils
      .flatMap(({ earlier }) => earlier)
      .every((version) =>
        areSame(
          pathsIn(version.pile),
          version.files.map(({ path }) => path),
        ),
      )
  );
}

/** Whether two lists have the same items, once each. */
function areSame(a: readonly string[], b: readonly string[]): boolean {
  return [new Set(a), new Set(b), new Set([...a, ...b])].every(
    ({ size }) => size === a.length && size === b.length,
  );
}
