// The shapes of a class and of its outcomes, as a browser and a class's file hold them.

import * as v from "valibot";
import { whole } from "../../common/shapes";
import { withoutDirection } from "../../common/typography";
import { TIMED_ACTION } from "../../microbit/board/action-schema";
import { MAX_FRAMES, withActions } from "../../microbit/watch/replay";
import type { Outcome } from "../marking/marked";
import { MAX_POINTS } from "../rubric";
import { VERDICTS } from "../verdict";
import { STEPS, type Book, type Roll } from "./book";

/** The last moment that a `Date` can hold. */
const LAST_DATE = 8.64e15;

/** The shape of a list that is not to be changed. */
export function listOf<Item extends v.GenericSchema>(
  item: Item,
): v.GenericSchema<unknown, readonly v.InferOutput<Item>[]> {
  return v.array(item);
}

/** A name or a path, without the marks that would reorder the text around it. */
export const LABEL = v.pipe(v.string(), v.transform(withoutDirection));

/** A text in both languages. */
export const SENTENCE = v.object({ en: v.string(), fr: v.string() });

/** A file that the teacher chose. */
export const NAMED_TEXT = v.object({ name: LABEL, text: v.string() });

/** An id, which is part of an address and of a key in storage. */
export const ID = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

/** The criteria of a class. Their ids become the keys of objects. */
export const CRITERIA = v.pipe(
  listOf(
    v.object({
      id: v.pipe(
        v.string(),
        v.check((id) => !(id in Object.prototype)),
      ),
      weight: v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_POINTS)),
      title: SENTENCE,
    }),
  ),
  v.check((criteria) => criteria.some(({ weight }) => weight > 0)),
);

const labels = listOf(LABEL);
const number = v.pipe(v.number(), v.finite());

const film = {
  seed: number,
  from: number,
  duration: number,
  frames: v.pipe(
    listOf(v.pipe(v.tuple([number, number]), v.readonly())),
    v.check((frames) => frames.length <= MAX_FRAMES + 1),
  ),
};
const press = v.object({ at: number, button: v.picklist(["A", "B", "AB"]), hold: number });
const replay = v.union([
  v.object({ ...film, actions: listOf(TIMED_ACTION) }),
  v.pipe(
    v.object({ ...film, presses: listOf(press) }),
    v.transform((stored) => withActions(stored)),
  ),
]);

/** The fields of an outcome. The replays of version 1 hold presses, which become actions. */
export const OUTCOME_FIELDS = {
  judgements: listOf(
    v.object({
      id: v.string(),
      verdict: v.picklist(VERDICTS),
      reason: SENTENCE,
      blockedBy: v.optional(v.string()),
      replay: v.optional(replay),
      game: v.optional(v.string()),
    }),
  ),
  code: v.optional(
    v.object({ text: v.string(), isConverted: v.boolean(), isPython: v.optional(v.boolean()) }),
  ),
  trouble: v.optional(SENTENCE),
};

/** What marking one hand-in gave. */
export const OUTCOME: v.GenericSchema<unknown, Outcome> = v.object(OUTCOME_FIELDS);

const problem = v.union([
  v.object({ code: v.picklist(["damaged", "encrypted", "unsupported", "unreadable"]) }),
  v.object({ code: v.picklist(["tooLarge", "tooManyFiles", "tooDeep"]), limit: number }),
]);
const notes = v.record(
  v.string(),
  v.variant("kind", [
    v.object({ kind: v.picklist(["link", "microbitClassroom"]) }),
    v.object({ kind: v.literal("pasted"), extension: v.string() }),
    v.object({ kind: v.literal("main"), parts: labels }),
    v.object({ kind: v.literal("broken"), problem }),
  ]),
);
const moodle = v.optional(v.object({ name: LABEL, id: v.pipe(v.string(), v.regex(/^\d*$/)) }));
const pile = v.object({
  name: LABEL,
  student: LABEL,
  namedBy: v.picklist(["file", "folder", "platform"]),
  paths: labels,
  chosen: v.optional(labels),
  isUnsure: v.optional(v.boolean()),
  moodle,
  teams: v.optional(v.object({ folder: LABEL, version: v.string(), drafts: labels })),
});
const files = listOf(
  v.object({
    path: LABEL,
    size: whole(),
    id: v.optional(ID),
    sum: v.optional(number),
    problem: v.optional(problem),
  }),
);

const roll: v.GenericSchema<unknown, Roll> = v.object({
  sorting: v.object({
    forms: listOf(labels),
    notes,
    piles: listOf(pile),
    strays: labels,
    teamsAssignment: v.optional(LABEL),
  }),
  files,
  pupils: listOf(
    v.object({
      id: v.pipe(v.string(), v.regex(/^\d{1,15}$/)),
      name: LABEL,
      arrivals: listOf(v.object({ student: LABEL, moodle, sum: number })),
      earlier: listOf(v.object({ pile, files, notes, until: whole(0, LAST_DATE) })),
      unkept: v.optional(labels),
    }),
  ),
  splits: labels,
});

const ruling = v.object({
  id: v.string(),
  ruling: v.picklist(["pass", "fail"]),
  over: v.picklist([...VERDICTS, "unmarked"]),
});

/** A class. */
export const BOOK: v.GenericSchema<unknown, Book> = v.object({
  name: LABEL,
  assignment: v.object({ name: v.string(), text: v.optional(v.string()) }),
  outOf: v.pipe(v.number(), v.minValue(1), v.maxValue(MAX_POINTS)),
  isScaleTyped: v.boolean(),
  criteria: CRITERIA,
  rubric: v.optional(NAMED_TEXT),
  template: v.optional(NAMED_TEXT),
  edition: whole(),
  serial: whole(),
  roll,
  remarks: listOf(v.object({ pupil: v.string(), rulings: listOf(ruling), comment: v.string() })),
  steps: listOf(
    v.object({
      kind: v.picklist(STEPS),
      about: LABEL,
      before: roll,
      appended: v.optional(v.object({ pupil: v.string(), text: v.string() })),
    }),
  ),
});
