// Marks whatever waits. It goes on while the teacher moves between pupils, or to another page.

import { entriesOf, readWork, type Entry } from "../../../../classroom/book/entries";
import type { Row } from "../../../../classroom/book/marks";
import type { AlikePair } from "../../../../classroom/likeness/alike-pairs";
import { markAll } from "../../../../classroom/marking/mark-all";
import { programsOf } from "../../../../classroom/marking/marked";
import { useEffect } from "preact/hooks";
import { useWatched, Watched } from "../../storage/watched";
import { bytesOf, classes, keepOutcome, outcomes, type OpenClass } from "./kept/books";
import { findAlike, THREADS, threadFor } from "./workers";

/** Whether a worker could not be loaded, as happens with no network on a first visit. */
export const hasStalled = new Watched(false);

/** The latest comparison: what it is of, and its pairs once they are known. */
const compared = new Watched<{ of: string; pairs?: readonly AlikePair[] }>({ of: "" });

let running: { id: string; entries: readonly Entry[]; stopper: AbortController } | undefined;

classes.watch(markWaiting);
outcomes.watch(markWaiting);

/** Starts again after a worker could not be loaded. */
export function tryAgain(): void {
  compared.set({ of: "" });
  hasStalled.set(false);
  markWaiting();
}

function markWaiting(): void {
  if (running) return stopIfOutdated(running);
  if (hasStalled.value) return;
  for (const open of classes.value.values()) {
    const known = outcomes.value.get(open.id);
    const entries = known
      ? entriesOf(open.book).filter(({ key, handIn }) => !handIn.problem && !known.has(key))
      : [];
    if (entries.length > 0) return void mark(open, entries);
  }
}

/** Work that has been replaced, or whose rubric has, is not worth finishing. */
function stopIfOutdated({ id, entries, stopper }: NonNullable<typeof running>): void {
  const book = classes.value.get(id)?.book;
  const keys = new Set(book && entriesOf(book).map(({ key }) => key));
  if (entries.some(({ key }) => !keys.has(key))) stopper.abort();
}

async function mark(
  { id, assignment, rubric }: OpenClass,
  entries: readonly Entry[],
): Promise<void> {
  const stopper = new AbortController();
  running = { id, entries, stopper };
  try {
    await markAll(entries, {
      assignment: assignment.ref,
      rubric,
      threads: THREADS,
      stop: stopper.signal,
      startThread: () => threadFor(assignment),
      read: (entry) => readWork(entry, bytesOf(id)),
      onOutcome: ({ key }, outcome) => keepOutcome(id, key, outcome),
    });
  } catch {
    stopper.abort();
    hasStalled.set(true);
  }
  running = undefined;
  markWaiting();
}

/** The pairs that deserve a look. Undefined until the class is marked and compared. */
export function useAlike(
  { id, book, assignment }: OpenClass,
  rows: readonly Row[],
): readonly AlikePair[] | undefined {
  const latest = useWatched(compared);
  const handIns = rows.flatMap(({ marked }) => marked ?? []);
  const template = book.template?.text;
  const parts = rows.map(({ key, handIn, marked }) => [key, handIn.name, Boolean(marked?.code)]);
  const of = JSON.stringify([id, template, parts]);
  const isMarked = handIns.length === rows.length;
  useEffect(() => {
    if (!isMarked || compared.value.of === of) return;
    compared.set({ of });
    const { starter, solution } = assignment;
    findAlike({ programs: programsOf(handIns), template, starter, solution }).then(
      (pairs) => compared.value.of === of && compared.set({ of, pairs }),
      () => hasStalled.set(true),
    );
  }, [of, isMarked, latest]);
  return isMarked && latest.of === of ? latest.pairs : undefined;
}
