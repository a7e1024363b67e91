// The files that have been dropped on the page, and their examination in the worker.

import { dequal } from "dequal/lite";
import { ownersOfSaves } from "../../../../classroom/hand-ins/owners";
import { unpackZips, type InputFile } from "../../../../common/input-files";
import { ok } from "../../../../common/result";
import { examineFile, type Examined } from "../../../../games/core/results/class-results";
import { uniqueId } from "../../../../games/core/storage/store";
import { ask } from "../../engine/client";
import { Watched } from "../../storage/watched";
import { eraseResults, keepResults, listResults, removeResult, type KeptResult } from "./kept";

/** A file that has been examined. */
export interface HandIn extends Examined, KeptResult {}

/** The files so far. */
export interface HandIns {
  readonly handIns: readonly HandIn[];
  /** Set while files are being examined. */
  readonly progress?: { readonly done: number; readonly total: number };
  readonly hasFailed?: boolean;
  /** Whether the browser refused to store a change. */
  readonly isUnkept?: boolean;
}

/** It outlives the page, so that neither Back nor a look at another page plays the games again. */
export const dropped = new Watched<HandIns>({ handIns: [] });

let queue = Promise.resolve();
let stopper = new AbortController();

inTurn(async (stop) => {
  const kept = await listResults().catch(() => []);
  const handIns = await eachOf(kept, stop, async (one) => {
    const found = one.content.ok ? await ask("examine", one.content.value) : one.content;
    return { ...one, found };
  });
  change({ handIns: newAmong(handIns, []) });
});

/** Adds files to those that are there. */
export function add(given: InputFile[]): void {
  change({ hasFailed: false });
  inTurn(async (stop) => {
    change({ progress: { done: 0, total: given.length } });
    const files = await unpackZips(given);
    const owners = await ownersOfSaves(files);
    const drop = uniqueId();
    const handIns = await eachOf(files, stop, async (file, place) => {
      let bytes: Uint8Array = new Uint8Array();
      const examined = await examineFile(file, (read) => ask("examine", (bytes = read)), owners);
      const { found } = examined;
      const id = `${drop}-${String(place).padStart(6, "0")}`;
      return { ...examined, id, content: found.ok ? ok(bytes) : found };
    });
    const added = newAmong(handIns, dropped.value.handIns);
    await keepResults(added).catch(warnUnkept);
    stop.throwIfAborted();
    change({ handIns: [...dropped.value.handIns, ...added] });
  });
}

/** Takes one file out. Dropping it again brings it back. */
export function remove(file: string): void {
  const { handIns } = dropped.value;
  const gone = handIns.find((handIn) => handIn.file === file);
  if (gone) removeResult(gone.id).catch(warnUnkept);
  change({ handIns: handIns.filter((handIn) => handIn !== gone) });
}

/** Stops the work that is under way. */
export function stopWork(): void {
  stopper.abort();
  stopper = new AbortController();
}

/** Stops the work, and forgets every file. */
export function clear(): void {
  stopWork();
  dropped.set({ handIns: [] });
  eraseResults().catch(warnUnkept);
}

function change(changes: Partial<HandIns>): void {
  dropped.set({ ...dropped.value, ...changes });
}

function warnUnkept(): void {
  change({ isUnkept: true });
}

/** Does some work once the earlier work is done, unless it is stopped first. */
function inTurn(work: (stop: AbortSignal) => Promise<void>): void {
  const { signal } = stopper;
  queue = queue.then(async () => {
    if (!signal.aborted) await work(signal).catch(() => change({ hasFailed: !signal.aborted }));
    change({ progress: undefined });
  });
}

/** Examines items one by one, and shows how far it has got. */
async function eachOf<Item>(
  items: readonly Item[],
  stop: AbortSignal,
  examine: (item: Item, place: number) => Promise<HandIn>,
): Promise<HandIn[]> {
  const handIns: HandIn[] = [];
  for (const [done, item] of items.entries()) {
    change({ progress: { done, total: items.length } });
    handIns.push(await examine(item, done));
    stop.throwIfAborted();
  }
  return handIns;
}

/** A file that is dropped again counts once. Another of the same name is numbered, and kept. */
function newAmong(handIns: readonly HandIn[], earlier: readonly HandIn[]): HandIn[] {
  const known = new Map(earlier.map(({ file, found }) => [file, found]));
  return handIns.flatMap((handIn) => {
    let { file } = handIn;
    for (let n = 2; known.has(file); n++) {
      if (dequal(known.get(file), handIn.found)) return [];
      file = `${handIn.file} (${n})`;
    }
    known.set(file, handIn.found);
    return { ...handIn, file };
  });
}
