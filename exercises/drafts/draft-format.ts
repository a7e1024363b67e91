// How a draft is stored. An exercise file could not hold one that is unfinished.

import * as v from "valibot";
import { FILE_CRITERIA } from "../../classroom/judges/reason";
import { parseJson } from "../../common/text";
import { ACTION } from "../../microbit/board/action-schema";
import { isPinName, type PinName } from "../../microbit/board/pins";
import type { Exercise, Step } from "../format/exercise";

/** What a stored draft starts with. */
export const DRAFT_FORMAT = { format: "recre-exercise-draft", version: 1 } as const;

/** The same, for a schema. */
export const DRAFT_HEAD = {
  format: v.literal(DRAFT_FORMAT.format),
  version: v.literal(DRAFT_FORMAT.version),
};

const words = v.object({ en: v.string(), fr: v.string() });
const range = { min: v.number(), max: v.number() };
const time = v.optional(v.number());

const WANT = v.variant("type", [
  v.object({ type: v.literal("number"), ...range }),
  v.object({ type: v.literal("text"), text: v.string() }),
  v.object({ type: v.literal("icon"), name: v.string() }),
  v.object({ type: v.literal("drawing"), leds: v.number() }),
  v.object({ type: v.picklist(["nothing", "anything", "anyPicture", "anyNumber", "anyText"]) }),
]);

const OUTPUT = v.variant("type", [
  v.object({ type: v.picklist(["shows", "plays", "prints"]) }),
  v.object({ type: v.picklist(["pin", "servo"]), pin: v.custom<PinName>(isPinName) }),
]);

const STEPS: v.GenericSchema<unknown, Step[]> = v.array(
  v.variant("type", [
    v.object({ type: v.literal("do"), actions: v.array(ACTION) }),
    v.object({ type: v.literal("repeat"), times: v.number(), steps: v.lazy(() => STEPS) }),
    v.object({
      type: v.picklist(["comes", "stays", "never"]),
      output: OUTPUT,
      board: v.number(),
      wants: v.array(WANT),
      after: time,
      within: time,
      lasts: v.optional(v.object(range)),
      watch: time,
    }),
  ]),
);

const CHANCE = v.object({
  tries: STEPS,
  gives: v.variant("type", [
    v.object({ type: v.picklist(["all", "equally", "times"]) }),
    v.object({ type: v.literal("different"), count: v.number() }),
  ]),
});

const head = { id: v.string(), says: words, points: v.number(), isSecret: v.boolean() };

const DRAFT = v.object({
  ...DRAFT_HEAD,
  exercise: v.object({
    title: words,
    brief: words,
    starter: v.optional(v.string()),
    outOf: v.number(),
    checks: v.array(
      v.union([
        v.object({ ...head, asks: v.picklist(FILE_CRITERIA) }),
        v.object({ ...head, steps: STEPS, chance: v.optional(CHANCE) }),
      ]),
    ),
  }),
});

/** The text under which a draft is stored. */
export function makeDraft(exercise: Exercise): string {
  return JSON.stringify({ ...DRAFT_FORMAT, exercise });
}

/** The draft in a text, unless that is damaged, newer or of another kind. */
export function parseDraft(text: string): Exercise | undefined {
  const read = v.safeParse(DRAFT, parseJson(text));
  return read.success ? read.output.exercise : undefined;
}
