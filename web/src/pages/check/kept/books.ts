// The teacher's classes: in memory for the page, in IndexedDB for a reload, and the same in every tab.

import type { Assignment } from "../../../../../classroom/assignment";
import type { Book } from "../../../../../classroom/book/book";
import type { ReadBytes } from "../../../../../classroom/book/entries";
import type { Outcomes } from "../../../../../classroom/book/marks";
import { rubricIn } from "../../../../../classroom/book/settings";
import { fromVersion1 } from "../../../../../classroom/book/version-1";
import type { Outcome } from "../../../../../classroom/marking/marked";
import type { Rubric } from "../../../../../classroom/rubric";
import { assignmentOf, USUAL_ASSIGNMENT } from "../../../../../exercises/assignments";
import { uniqueId } from "../../../../../games/core/storage/store";
import { Watched } from "../../../storage/watched";
import * as database from "./database";
import type { Change, Extras, Stored } from "./database";

/** The id of the place where someone checks their own work. It holds one hand-in, and is no class. */
export const OWN = "own";

/** A class that this Récré can mark. */
export interface OpenClass {
  readonly id: string;
  readonly book: Book;
  readonly assignment: Assignment;
  readonly rubric: Rubric;
}

/** The classes by id, the oldest first. */
export const classes = new Watched<ReadonlyMap<string, OpenClass>>(new Map());

/** The outcomes of the classes that have been shown in this tab. */
export const outcomes = new Watched<ReadonlyMap<string, Outcomes>>(new Map());

/** What to warn of: `unkept` if the browser refuses to store, `unknown` if it holds work that cannot be read. */
export const keeping = new Watched({ isOpen: false, unkept: false, unknown: false });

let stored = new Map<string, Stored>();
/** The changes that are on show and not yet stored. */
let pending: { id: string; change: Change }[] = [];
/** The classes that the browser would not store. They go on in memory. */
const unkept = new Map<string, Book | undefined>();
const unkeptBytes = new Map<string, Uint8Array>();

const otherTabs = new BroadcastChannel(
  `${database.WORK_FORMAT.format}-${database.WORK_FORMAT.version}`,
);
otherTabs.onmessage = ({ data }: MessageEvent<{ id?: string; key?: string }>) => {
  const { id, key } = data;
  if (id === undefined) void readAll().catch(warnUnkept);
  else if (outcomes.value.has(id))
    void database.readOutcomes(id, key).then((read) => addOutcomes(id, read), warnUnkept);
};

/** Brings back the work of earlier visits. A class of version 1, which had no name, gets this one. */
export async function openBooks(name: string): Promise<void> {
  try {
    const records = await database.readVersion1();
    const old = records.size > 0 ? await fromVersion1(records, name, USUAL_ASSIGNMENT) : null;
    if (old === undefined) keeping.set({ ...keeping.value, unknown: true });
    if (old) {
      const id = uniqueId();
      // With no room for it, version 1 stays as it is, and the class is still shown.
      await database.replaceVersion1(id, old).catch(() => {
        unkept.set(id, undefined);
        putClass(id, () => old.book, old);
        warnUnkept();
      });
    }
    await readAll();
  } catch {
    warnUnkept();
  }
  keeping.set({ ...keeping.value, isOpen: true });
}

async function readAll(): Promise<void> {
  const read = [...(await database.readBooks(stored))];
  stored = new Map(read.flatMap(([id, one]) => (one ? [[id, one]] : [])));
  show();
  if (
    read.some(
      ([id]) => !classes.value.has(id) && !unkept.has(id) && !pending.some((one) => one.id === id),
    )
  ) {
    keeping.set({ ...keeping.value, unknown: true });
  }
}

/** A class with its assignment and its rubric, unless they need a newer Récré. */
export function opened(id: string, book: Book): OpenClass | undefined {
  const known = classes.value.get(id);
  if (known?.book === book) return known;
  if (known?.book.assignment === book.assignment && known.book.rubric === book.rubric)
    return { ...known, book };
  const assignment = assignmentOf(book.assignment);
  if (!assignment.ok) return undefined;
  const rubric = rubricIn(book.rubric, assignment.value);
  return rubric.ok ? { id, book, assignment: assignment.value, rubric: rubric.value } : undefined;
}

function show(): void {
  const books = new Map([...[...stored].map(([id, { book }]) => [id, book] as const), ...unkept]);
  for (const { id, change } of pending) books.set(id, change(books.get(id)));
  const all = [...books].flatMap(([id, book]) => (book && opened(id, book)) ?? []);
  classes.set(new Map(all.map((one) => [one.id, one])));
}

/** Makes, changes or removes a class: at once on the page, then in storage and in the other tabs. */
export function putClass(id: string, change: Change, extras: Extras = {}): void {
  const { bytes = new Map<string, Uint8Array>() } = extras;
  for (const [file, content] of bytes) unkeptBytes.set(`${id}/${file}`, content);
  if (extras.outcomes) addOutcomes(id, extras.outcomes);
  const mine = { id, change };
  pending.push(mine);
  show();
  const writing = unkept.has(id)
    ? Promise.reject()
    : database.updateBook(id, stored.get(id), change, extras);
  void writing
    .then(
      (now) => {
        if (now) stored.set(id, now);
        else stored.delete(id);
        for (const file of bytes.keys()) unkeptBytes.delete(`${id}/${file}`);
        otherTabs.postMessage({});
      },
      () => {
        unkept.set(id, change(unkept.has(id) ? unkept.get(id) : stored.get(id)?.book));
        warnUnkept();
      },
    )
    .then(() => {
      pending = pending.filter((one) => one !== mine);
      show();
    });
}

/** Changes a class, if it is still there. `change` may run again on another tab's class, so it must be pure. */
export function changeClass(id: string, change: (book: Book) => Book, extras?: Extras): void {
  putClass(id, (book) => book && change(book), extras);
}

/** Removes a class, with its files and its marks. */
export function removeClass(id: string): void {
  // Removing needs no room, so it is tried even where storing failed.
  unkept.delete(id);
  putClass(id, () => undefined);
}

/** Removes every class from this browser's storage, and from the other tabs. */
export async function eraseClasses(): Promise<void> {
  await database.clear();
  otherTabs.postMessage({});
}

/** Reads a class's outcomes, which has it marked where some are missing. */
export async function loadOutcomes(id: string): Promise<void> {
  if (!outcomes.value.has(id)) addOutcomes(id, await database.readOutcomes(id).catch(() => []));
}

/** Keeps an outcome. */
export function keepOutcome(id: string, key: string, outcome: Outcome): void {
  addOutcomes(id, [[key, outcome]]);
  void database
    .writeOutcome(id, key, outcome)
    .then(() => otherTabs.postMessage({ id, key }), warnUnkept);
}

/** Forgets an outcome, so that its work is marked again. */
export function forgetOutcome(id: string, key: string): void {
  const others = [...(outcomes.value.get(id) ?? [])].filter(([other]) => other !== key);
  outcomes.set(new Map(outcomes.value).set(id, new Map(others)));
}

/** Reads the bytes of a class's files. */
export function bytesOf(id: string): ReadBytes {
  return async (file) =>
    unkeptBytes.get(`${id}/${file}`) ?? database.readBytes(id, file).catch(() => undefined);
}

/** Asks the browser not to erase our storage when it is short of room, or has not been here for a while. */
export function askToKeep(): void {
  // Only a secure page can ask, which one on a classroom's network is not.
  if (isSecureContext) void navigator.storage.persist().catch(() => false);
}

function addOutcomes(id: string, added: Iterable<[string, Outcome]>): void {
  outcomes.set(
    new Map(outcomes.value).set(id, new Map([...(outcomes.value.get(id) ?? []), ...added])),
  );
}

function warnUnkept(): void {
  keeping.set({ ...keeping.value, unkept: true });
}
