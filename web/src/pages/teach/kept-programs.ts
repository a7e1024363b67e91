// The programs that a teacher tries a draft on. A hex is too large for the shelf, so they are kept
// in the browser's database, under the draft's id.

import { clear, createStore, del, get, set, type UseStore } from "idb-keyval";
import * as v from "valibot";
import type { Contents } from "../../../../classroom/hand-ins/read-hand-in";
import { DRAFT_FORMAT, DRAFT_HEAD } from "../../../../exercises/drafts/draft-format";

/** A program that was dropped. */
export interface Sample {
  readonly name: string;
  readonly files: Contents;
}

/** The one that should pass every check, and those that should each fail some. */
export interface Samples {
  readonly solution?: Sample;
  readonly wrong: readonly Sample[];
}

const SAMPLE = v.object({ name: v.string(), files: v.record(v.string(), v.instance(Uint8Array)) });
const KEPT = v.object({ ...DRAFT_HEAD, solution: v.optional(SAMPLE), wrong: v.array(SAMPLE) });

let database: UseStore | undefined;

function opened(): UseStore {
  return (database ??= createStore("recre-exercise-draft", "programs"));
}

/** Where a browser refuses, the draft still works: the teacher drops the programs again next time. */
async function attempt<Value>(
  use: (store: UseStore) => Promise<Value>,
): Promise<Value | undefined> {
  try {
    return await use(opened());
  } catch {
    return undefined;
  }
}

/** The programs of a draft, if any were kept. */
export async function programsOf(id: string): Promise<Samples | undefined> {
  const read = v.safeParse(KEPT, await attempt((store) => get(id, store)));
  return read.success ? read.output : undefined;
}

/** Keeps these in place of a draft's programs. */
export function keepPrograms(id: string, samples: Samples): Promise<void> {
  return attempt((store) => set(id, { ...samples, ...DRAFT_FORMAT }, store));
}

/** Erases the programs of a draft. */
export function forgetPrograms(id: string): Promise<void> {
  return attempt((store) => del(id, store));
}

/** Erases the programs of every draft. It rejects if the browser refuses. */
export async function erasePrograms(): Promise<void> {
  await clear(opened());
}
