// Version 2 of `recre-marking`: the classes in IndexedDB. A change reads a class and writes it back
// in one transaction, so two tabs never write over each other.

import { createStore, promisifyRequest as done, type UseStore } from "idb-keyval";
import * as v from "valibot";
import { fileIdsOf, type Book } from "../../../../../classroom/book/book";
import type { WholeClass } from "../../../../../classroom/book/class-file";
import { outcomeKeysOf } from "../../../../../classroom/book/entries";
import { BOOK, OUTCOME } from "../../../../../classroom/book/shapes";
import { isKeyOfVersion1 } from "../../../../../classroom/book/version-1";
import type { Outcome } from "../../../../../classroom/marking/marked";
import { uniqueId } from "../../../../../games/core/storage/store";

/** What every record but a file's bytes starts with. */
export const WORK_FORMAT = { format: "recre-marking", version: 2 } as const;

const header = { format: v.literal(WORK_FORMAT.format), version: v.literal(WORK_FORMAT.version) };
const REVISION = v.object({ ...header, revision: v.string() });
const BOOK_RECORD = v.object({ ...REVISION.entries, book: BOOK });
const OUTCOME_RECORD = v.object({ ...header, outcome: OUTCOME });

/** A class as it is stored. Its revision is new at each change. */
export interface Stored {
  readonly revision: string;
  readonly book: Book;
}

/** Gives a class from the one that is there, if any. With undefined, it is removed. */
export type Change = (book: Book | undefined) => Book | undefined;

/** What comes with a change. Only what the class then needs is kept. */
export type Extras = Partial<Omit<WholeClass, "book">>;

let store: UseStore | undefined;

/** Runs `work` in one transaction, and waits until that has been written. If it throws, nothing is. */
function transact<Value>(
  mode: IDBTransactionMode,
  work: (records: IDBObjectStore) => Promise<Value>,
): Promise<Value> {
  store ??= createStore(WORK_FORMAT.format, "work");
  return store(mode, async (records) => {
    const working = work(records).catch((error: unknown) => {
      records.transaction.abort();
      throw error;
    });
    const [value] = await Promise.all([working, done(records.transaction)]);
    return value;
  });
}

/** The keys that start with this folder, which ends with "/". */
function under(folder: string): IDBKeyRange {
  return IDBKeyRange.bound(folder, `${folder}\uffff`);
}

async function namesUnder(records: IDBObjectStore, folder: string): Promise<string[]> {
  const keys = await done(records.getAllKeys(under(folder)));
  return keys.map((key) => String(key).slice(folder.length));
}

/** Null for a record that is damaged or newer. One that this tab knows is not read again. */
function parsed(record: unknown, known?: Stored): Stored | null | undefined {
  if (record === undefined) return undefined;
  if (known && v.is(REVISION, record) && record.revision === known.revision) return known;
  const read = v.safeParse(BOOK_RECORD, record);
  return read.success ? read.output : null;
}

/** Every class, by id. One that cannot be read is null. */
export function readBooks(known: ReadonlyMap<string, Stored>): Promise<Map<string, Stored | null>> {
  return transact("readonly", async (records) => {
    const [ids, all] = await Promise.all([
      namesUnder(records, "book/"),
      done(records.getAll(under("book/"))),
    ]);
    return new Map(ids.map((id, i) => [id, parsed(all[i], known.get(id)) ?? null]));
  });
}

/** Changes a class as it is stored now. It rejects if that one cannot be read, and leaves it alone. */
export function updateBook(
  id: string,
  known: Stored | undefined,
  change: Change,
  extras: Extras,
): Promise<Stored | undefined> {
  return transact("readwrite", async (records) => {
    const before = parsed(await done(records.get(`book/${id}`)), known);
    if (before === null) throw new Error("The stored class cannot be read.");
    return write(records, id, before?.book, change(before?.book), extras);
  });
}

async function write(
  records: IDBObjectStore,
  id: string,
  before: Book | undefined,
  book: Book | undefined,
  { bytes = new Map(), outcomes = new Map() }: Extras,
): Promise<Stored | undefined> {
  const stored = book && { revision: uniqueId(), book };
  if (stored) records.put({ ...WORK_FORMAT, ...stored }, `book/${id}`);
  else records.delete(`book/${id}`);
  if (book?.roll === before?.roll && book?.edition === before?.edition) return stored;

  for (const [name, content] of bytes) records.put(content, `files/${id}/${name}`);
  for (const [key, outcome] of outcomes)
    records.put({ ...WORK_FORMAT, outcome }, `outcome/${id}/${key}`);
  const needed = {
    [`files/${id}/`]: book && fileIdsOf(book),
    [`outcome/${id}/`]: book && outcomeKeysOf(book),
  };
  for (const [folder, names] of Object.entries(needed)) {
    for (const name of await namesUnder(records, folder))
      if (!names?.has(name)) records.delete(folder + name);
  }
  return stored;
}

/** A class's outcomes, or only the one of this key. One that is damaged is left out, and so is marked again. */
export function readOutcomes(id: string, key?: string): Promise<[string, Outcome][]> {
  return transact("readonly", async (records) => {
    const folder = `outcome/${id}/`;
    const keys = key === undefined ? await namesUnder(records, folder) : [key];
    const all = await Promise.all(keys.map((one) => done(records.get(folder + one))));
    return keys.flatMap((one, i) => {
      const read = v.safeParse(OUTCOME_RECORD, all[i]);
      return read.success ? [[one, read.output.outcome]] : [];
    });
  });
}

/** Keeps an outcome, unless its class has gone. */
export function writeOutcome(id: string, key: string, outcome: Outcome): Promise<void> {
  return transact("readwrite", async (records) => {
    const isThere = await done(records.count(`book/${id}`));
    if (isThere) records.put({ ...WORK_FORMAT, outcome }, `outcome/${id}/${key}`);
  });
}

/** The bytes of one of a class's files. */
export function readBytes(id: string, file: string): Promise<Uint8Array | undefined> {
  return transact("readonly", (records) => done(records.get(`files/${id}/${file}`)));
}

/** Removes all that there is, whatever its version. */
export function clear(): Promise<void> {
  return transact("readwrite", (records) => done(records.clear()));
}

async function keysOfVersion1(records: IDBObjectStore): Promise<string[]> {
  return (await done(records.getAllKeys())).map(String).filter(isKeyOfVersion1);
}

/** The records of version 1, by key. */
export function readVersion1(): Promise<Map<string, unknown>> {
  return transact("readonly", async (records) => {
    const keys = await keysOfVersion1(records);
    const all = await Promise.all(keys.map((key) => done(records.get(key))));
    return new Map(keys.map((key, i) => [key, all[i]]));
  });
}

/** Puts a class in the place of those records, all at once, unless another tab just has. */
export function replaceVersion1(id: string, { book, ...extras }: WholeClass): Promise<void> {
  return transact("readwrite", async (records) => {
    const keys = await keysOfVersion1(records);
    for (const key of keys) records.delete(key);
    if (keys.length > 0) await write(records, id, undefined, book, extras);
  });
}
