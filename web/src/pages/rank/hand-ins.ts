// The files that have been dropped on the page, and their examination in the worker.

import { dequal } from "dequal/lite";
import { useEffect, useRef, useState } from "preact/hooks";
import { unpackZips, type InputFile } from "../../../../common/input-files";
import { examineFile, type Examined } from "../../../../games/core/results/class-results";
import { ownersOfSaves } from "../../../../classroom/hand-ins/owners";
import { ask } from "../../engine/client";

/** A file that has been examined. It is kept, to be read again for its replay. */
export interface HandIn extends Examined {
  readonly source: InputFile;
}

/** The files so far, and how to change them. */
export interface HandIns {
  readonly handIns: readonly HandIn[];
  /** Set while files are being examined. */
  readonly progress?: { readonly done: number; readonly total: number };
  readonly hasFailed: boolean;
  /** Adds files to those that are there. */
  add(files: InputFile[]): void;
  /** Stops the work, and forgets every file. */
  clear(): void;
}

/** The hand-ins of a page. Leaving the page stops the work. */
export function useHandIns(): HandIns {
  const [handIns, setHandIns] = useState<readonly HandIn[]>([]);
  const [progress, setProgress] = useState<HandIns["progress"]>();
  const [hasFailed, setFailed] = useState(false);
  const work = useRef({ queue: Promise.resolve(), stopper: new AbortController() });
  useEffect(() => () => work.current.stopper.abort(), []);

  function add(files: InputFile[]): void {
    const { signal } = work.current.stopper;
    setFailed(false);
    work.current.queue = work.current.queue.then(async () => {
      try {
        const added = await examineAll(files, signal, setProgress);
        setHandIns((earlier) => merged(earlier, added));
      } catch {
        setFailed(!signal.aborted);
      }
      setProgress(undefined);
    });
  }

  function clear(): void {
    work.current.stopper.abort();
    work.current.stopper = new AbortController();
    setHandIns([]);
    setFailed(false);
  }

  return { handIns, progress, hasFailed, add, clear };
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
