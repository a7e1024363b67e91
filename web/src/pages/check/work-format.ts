// A teacher's work as the browser keeps it: a record for the class, and one for each hand-in, so
// that typing a comment does not rewrite a whole class. The files have records of their own.

import * as v from "valibot";
import { VERDICTS } from "../../../../classroom/verdict";
import { TIMED_ACTION } from "../../../../microbit/board/action-schema";
import { withActions } from "../../../../microbit/watch/replay";

/** What every record starts with. */
export const WORK_FORMAT = { format: "recre-marking", version: 1 } as const;

const header = { format: v.literal(WORK_FORMAT.format), version: v.literal(WORK_FORMAT.version) };
const sentence = v.object({ en: v.string(), fr: v.string() });
const texts = v.pipe(v.array(v.string()), v.readonly());
const namedText = v.object({ name: v.string(), text: v.string() });

function listOf<Item extends v.GenericSchema>(
  item: Item,
): v.GenericSchema<unknown, readonly v.InferOutput<Item>[]> {
  return v.array(item);
}

const film = {
  seed: v.number(),
  from: v.number(),
  duration: v.number(),
  frames: listOf(v.pipe(v.tuple([v.number(), v.number()]), v.readonly())),
};
const press = v.object({ at: v.number(), button: v.picklist(["A", "B", "AB"]), hold: v.number() });
const replay = v.union([
  v.object({ ...film, actions: listOf(TIMED_ACTION) }),
  v.pipe(
    v.object({ ...film, presses: listOf(press) }),
    v.transform((stored) => withActions(stored)),
  ),
]);

const judgement = v.object({
  id: v.string(),
  verdict: v.picklist(VERDICTS),
  reason: sentence,
  blockedBy: v.optional(v.string()),
  replay: v.optional(replay),
});

const classRecord = v.object({
  ...header,
  kind: v.literal("class"),
  outOf: v.number(),
  criteria: listOf(v.object({ id: v.string(), weight: v.number(), title: sentence })),
  rubric: v.optional(namedText),
  template: v.optional(namedText),
  strays: texts,
});

const handInRecord = v.object({
  ...header,
  kind: v.literal("hand-in"),
  id: v.string(),
  name: v.string(),
  student: v.string(),
  files: texts,
  setAside: texts,
  /** Of its files' contents, to know it when it is dropped again. */
  checksum: v.number(),
  /** Why its files could not be read. It then has none, and cannot be marked again. */
  unread: v.optional(sentence),
  /** Empty while it waits to be marked. */
  judgements: listOf(judgement),
  code: v.optional(
    v.object({ text: v.string(), isConverted: v.boolean(), isPython: v.optional(v.boolean()) }),
  ),
  trouble: v.optional(sentence),
  rulings: v.optional(v.record(v.string(), v.picklist(["pass", "fail"]))),
  comment: v.optional(v.string()),
});

/** How the class is marked, and the files that were no student's. */
export type ClassRecord = v.InferOutput<typeof classRecord>;

/** A hand-in, with its verdicts and what the teacher has added. */
export type HandInRecord = v.InferOutput<typeof handInRecord>;

/** Either record. */
export type WorkRecord = ClassRecord | HandInRecord;

/** A stored value as a record, or undefined if it is damaged or comes from a newer Récré. */
export function parseRecord(stored: unknown): WorkRecord | undefined {
  const read = v.safeParse(v.variant("kind", [classRecord, handInRecord]), stored);
  return read.success ? read.output : undefined;
}

/** Where a record is kept. */
export function keyOf(record: WorkRecord): string {
  return record.kind === "class" ? "class" : `hand-in/${record.id}`;
}
