// The teacher's work: in memory for the page, in IndexedDB for a reload, and the same in every tab.

import * as database from "idb-keyval";
import { compareNames } from "../../../../common/input-files";
import { USUAL_ASSIGNMENT } from "../../../../exercises/assignments";
import { criteriaOf } from "../../../../classroom/marking/marked";
import type { Contents } from "../../../../classroom/hand-ins/read-hand-in";
import { Watched } from "../../storage/watched";
import {
  keyOf,
  parseRecord,
  WORK_FORMAT,
  type ClassRecord,
  type HandInRecord,
  type WorkRecord,
} from "./work-format";

/** All that the page shows of a class. */
export interface Work {
  readonly settings: ClassRecord;
  /** In the order of the students' names. */
  readonly handIns: readonly HandInRecord[];
}

/** `unkept`: the browser refuses to store. `unknown`: what it holds cannot be read, and is left alone. */
export type Keeping = "opening" | "kept" | "unkept" | "unknown";

type Change = { put: readonly WorkRecord[] } | { remove: string } | { erase: true };

const { rubric } = USUAL_ASSIGNMENT;
const NO_WORK: Work = {
  settings: {
    ...WORK_FORMAT,
    kind: "class",
    outOf: rubric.outOf,
    criteria: criteriaOf(USUAL_ASSIGNMENT, rubric),
    strays: [],
  },
  handIns: [],
};
const FILES = "files/";

/** The work as it stands. */
export const work = new Watched(NO_WORK);

/** Whether it would survive a reload. */
export const keeping = new Watched<Keeping>("opening");

/** The files that the browser would not store, by hand-in. */
const unkeptFiles = new Map<string, Contents>();
const otherTabs = new BroadcastChannel(WORK_FORMAT.format);
otherTabs.onmessage = ({ data }: MessageEvent<Change>) => apply(data);

let store: database.UseStore | undefined;

function opened(): database.UseStore {
  return (store ??= database.createStore(WORK_FORMAT.format, "work"));
}

/** Brings back the work of an earlier visit. */
export async function openWork(): Promise<void> {
  try {
    const keys = (await database.keys<string>(opened())).filter((key) => !key.startsWith(FILES));
    const records = (await database.getMany(keys, opened())).map(parseRecord);
    if (!records.every((record) => record !== undefined)) return keeping.set("unknown");
    apply({ put: records });
    keeping.set("kept");
  } catch {
    keeping.set("unkept");
  }
}

/** Adds or replaces records, all at once. */
export async function put(...records: WorkRecord[]): Promise<void> {
  const entries = records.map((record): [string, WorkRecord] => [keyOf(record), record]);
  await change({ put: records }, () => database.setMany(entries, opened()));
}

/** Changes a hand-in as it is now, if it is still there. */
export function amend(id: string, changes: Partial<HandInRecord>): void {
  const handIn = work.value.handIns.find((one) => one.id === id);
  if (handIn) void put({ ...handIn, ...changes });
}

/** Adds a hand-in with its files, so that neither is ever kept without the other. */
export async function putWithFiles(handIn: HandInRecord, files: Contents): Promise<void> {
  const entries: [string, unknown][] = [
    [keyOf(handIn), handIn],
    [FILES + handIn.id, files],
  ];
  unkeptFiles.set(handIn.id, files);
  if (await change({ put: [handIn] }, () => database.setMany(entries, opened()))) {
    unkeptFiles.delete(handIn.id);
  }
}

/** The files of a hand-in, if they are still there. */
export async function filesOf({ id }: HandInRecord): Promise<Contents | undefined> {
  return unkeptFiles.get(id) ?? database.get<Contents>(FILES + id, opened()).catch(() => undefined);
}

/** Removes a hand-in and its files. */
export async function remove(handIn: HandInRecord): Promise<void> {
  const keys = [keyOf(handIn), FILES + handIn.id];
  await change({ remove: handIn.id }, () => database.delMany(keys, opened()));
}

/** Removes every name, file, mark and comment from this browser. */
export async function erase(): Promise<void> {
  unkeptFiles.clear();
  if (await change({ erase: true }, () => database.clear(opened()))) keeping.set("kept");
}

/** Makes a change here and in the other tabs, then stores it. Tells whether it could. */
async function change(made: Change, write: () => Promise<void>): Promise<boolean> {
  apply(made);
  otherTabs.postMessage(made);
  try {
    await write();
    return true;
  } catch {
    keeping.set("unkept");
    return false;
  }
}

function apply(made: Change): void {
  if ("erase" in made) return work.set(NO_WORK);
  let { settings } = work.value;
  const handIns = new Map(work.value.handIns.map((handIn) => [handIn.id, handIn]));
  if ("remove" in made) handIns.delete(made.remove);
  for (const record of "put" in made ? made.put : []) {
    if (record.kind === "class") settings = record;
    else handIns.set(record.id, record);
  }
  const sorted = [...handIns.values()].sort((a, b) => compareNames(a.student, b.student));
  work.set({ settings, handIns: sorted });
}
