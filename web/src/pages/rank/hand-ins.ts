// The files that have been dropped on the page, and their examination in the worker.

import { dequal } from "dequal/lite";
import { unpackZips, type InputFile } from "../../../../common/input-files";
import { examineFile, type Examined } from "../../../../games/core/results/class-results";
import { ownersOfSaves } from "../../../../classroom/hand-ins/owners";
import { ask } from "../../engine/client";
import { Watched } from "../../storage/watched";

/** A file that has been examined. It is kept, to be read again for its replay. */
export interface HandIn extends Examined {
  readonly source: InputFile;
}

/** The files so far. */
export interface HandIns {
  readonly handIns: readonly HandIn[];
  /** Set while files are being examined. */
  readonly progress?: { readonly done: number; readonly total: number };
  readonly hasFailed: boolean;
}

/** It outlives the page, so that neither Back nor a look at another page loses a ranking. */
export const dropped = new Watched<HandIns>({ handIns: [], hasFailed: false });

let queue = Promise.resolve();
let stopper = new AbortController();

function change(changes: Partial<HandIns>): void {
  dropped.set({ ...dropped.value, ...changes });
}

/** Adds files to those that are there. */
export function add(files: InputFile[]): void {
  const { signal } = stopper;
  change({ hasFailed: false });
  queue = queue.then(async () => {
    try {
      const added = await examineAll(files, signal, (progress) => change({ progress }));
      change({ handIns: merged(dropped.value.handIns, added) });
    } catch {
      change({ hasFailed: !signal.aborted });
    }
    change({ progress: undefined });
  });
}

/** Takes one file out. Dropping it again brings it back. */
export function remove(file: string): void {
  change({ handIns: dropped.value.handIns.filter((handIn) => handIn.file !== file) });
}

/** Stops the work, and forgets every file. */
export function clear(): void {
  stopper.abort();
  stopper = new AbortController();
  change({ handIns: [], hasFailed: false });
}

async function examineAll(
  given: readonly InputFile[],
  stop: AbortSignal,
  onProgress: (progress: HandIns["progress"]) => void,
): Promise<HandIn[]> {
  stop.throwIfAborted();
  onProgress({ done: 0, total: given.length });
  const files = await unpackZips(given);
  const owners = await ownersOfSaves(files);
  const handIns: HandIn[] = [];
  for (const source of files) {
    const examined = await examineFile(source, (bytes) => ask("examine", bytes), owners);
    handIns.push({ ...examined, source });
    stop.throwIfAborted();
    onProgress({ done: handIns.length, total: files.length });
  }
  return handIns;
}

/** A file that is dropped again counts once. Another of the same name is numbered, and kept. */
function merged(earlier: readonly HandIn[], added: readonly HandIn[]): HandIn[] {
  const all = new Map(earlier.map((handIn) => [handIn.file, handIn]));
  for (const handIn of added) {
    const isTaken = (name: string): boolean =>
      all.has(name) && !dequal(all.get(name)?.found, handIn.found);
    let { file } = handIn;
    for (let n = 2; isTaken(file); n++) file = `${handIn.file} (${n})`;
    all.set(file, { ...handIn, file });
  }
  return [...all.values()];
}
