// The files of Class results, in IndexedDB for a reload. Each has its own entry, so tabs have nothing
// to fight over. No score is kept: the games are played again at each visit.

import * as database from "idb-keyval";
import * as v from "valibot";
import type { Result } from "../../../../common/result";
import type { Unread } from "../../../../games/core/results/class-results";
import type { Owner } from "../../../../games/core/results/pupils";

const RESULT_FORMAT = { format: "recre-result", version: 1 } as const;

/** A file that was dropped. */
export interface KeptResult {
  readonly id: string;
  readonly file: string;
  readonly owner?: Owner;
  /** Its bytes if it holds a result, and else only why it holds none. */
  readonly content: Result<Uint8Array, Unread["problem"]>;
}

const READABLE = v.object({
  format: v.literal(RESULT_FORMAT.format),
  version: v.literal(RESULT_FORMAT.version),
});

let store: database.UseStore | undefined;

function opened(): database.UseStore {
  return (store ??= database.createStore(RESULT_FORMAT.format, "files"));
}

/** Every file, in the order of their ids. One of a later version is left alone. */
export async function listResults(): Promise<KeptResult[]> {
  return (await database.values<KeptResult>(opened())).filter((one) => v.is(READABLE, one));
}

/** Keeps these files, or rejects and keeps none. */
export async function keepResults(results: readonly KeptResult[]): Promise<void> {
  const records = results.map(({ id, file, owner, content }): [string, object] => {
    return [id, { ...RESULT_FORMAT, id, file, owner, content }];
  });
  await database.setMany(records, opened());
}

/** Removes one file. */
export async function removeResult(id: string): Promise<void> {
  await database.del(id, opened());
}

/** Removes every file, whatever its version. */
export async function eraseResults(): Promise<void> {
  await database.clear(opened());
}
