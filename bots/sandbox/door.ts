// The one way out of an interpreter: a text goes out, and a text comes back. Our own code in there
// shares its memory with the pupil's, so nothing that comes out is trusted.

import * as v from "valibot";
import { excerpt } from "../../common/format";
import type { ProgramError } from "../program";
import type { Door, Machine, Task } from "./machine";

/** The longest message that is read, in characters. */
export const MAX_MESSAGE = 2 ** 21;

const MAX_ERROR_TEXT = 500;

const whole = v.pipe(v.number(), v.safeInteger());
const line = v.optional(
  v.pipe(
    v.nullable(whole),
    v.transform((number) => number ?? undefined),
  ),
);
const shortText = v.pipe(
  v.string(),
  v.transform((text) => excerpt(text, MAX_ERROR_TEXT)),
);
const args = v.array(v.unknown());

const MESSAGE = v.variant("type", [
  v.object({ type: v.literal("write"), isError: v.boolean(), text: v.string(), line }),
  v.object({ type: v.literal("read") }),
  v.object({
    type: v.literal("use"),
    name: v.string(),
    args,
    named: v.optional(v.record(v.string(), v.unknown()), {}),
    line,
  }),
  v.object({ type: v.literal("trace"), lines: v.array(whole) }),
  v.object({ type: v.literal("at"), line }),
  v.object({ type: v.literal("exit"), status: shortText }),
  v.object({
    type: v.literal("error"),
    error: v.object({ type: shortText, message: shortText, line }),
  }),
  v.object({ type: v.literal("statement"), line: whole }),
  v.object({ type: v.literal("loaded"), functions: v.array(shortText) }),
  v.object({ type: v.literal("ask"), name: v.string(), args }),
  v.object({ type: v.literal("value"), value: v.unknown() }),
]);

const MESSAGE_IN_JSON = v.pipe(v.string(), v.maxLength(MAX_MESSAGE), v.parseJson(), MESSAGE);

/** What an interpreter can say. */
export type Message = v.InferOutput<typeof MESSAGE>;

/**
 * The door of a machine, which pays for each use of it. `hear` is given each message, or undefined
 * for a text that is too long or holds none, and what it gives goes back as the answer.
 */
export function doorTo(
  machine: () => Machine | undefined,
  hear: (message: Message | undefined) => unknown,
): Door {
  return (text) => {
    const read = v.safeParse(MESSAGE_IN_JSON, text);
    const answer = JSON.stringify(hear(read.success ? read.output : undefined) ?? {});
    machine()?.budget.chargeCall(text.length + answer.length);
    return answer;
  };
}

/** How a task ended when it did not end by itself. */
export type Halt =
  { readonly code: "spent" } | { readonly code: "broken"; readonly error: ProgramError };

/** Does a task, and tells if it was cut short. */
export function attempt(machine: Machine, task: Task): Halt | undefined {
  try {
    machine.run(task);
    return machine.budget.isSpent ? { code: "spent" } : undefined;
  } catch (thrown) {
    if (machine.budget.isSpent) return { code: "spent" };
    const { name, message } = thrown as Error;
    // The host's own stack ran out. Firefox has its own name for that.
    const isTooDeep = name === "RangeError" || name === "InternalError";
    return { code: "broken", error: { type: isTooDeep ? "RecursionError" : "Crash", message } };
  }
}
