// Where a board treats a value otherwise than JavaScript does.
import { types } from "node:util";
import { notModelled } from "../errors";

/** The text of a value: a board keeps fewer digits than JavaScript, and does not spell out a list. */
export function asText(value: unknown): string {
  if (typeof value === "number") {
    return String(Number(value.toPrecision(Math.abs(value) < 1 ? 14 : 15)));
  }
  if (typeof value !== "object" || value === null) return String(value);
  // Only a `toString` that the program wrote is a generator.
  const own: unknown = value.toString;
  if (!types.isGeneratorFunction(own)) return "[Object]";
  const step = own.call(value).next();
  return step.done ? String(step.value) : notModelled("Waiting in toString");
}

/** A place in a list or a text. A board drops its fraction. */
export function asIndex<Key>(key: Key): Key | number {
  return typeof key === "number" ? key | 0 : key;
}

/** MakeCode's `parseFloat`, for which a blank text is 0. */
export function parseNumber(text: string): number {
  return String(text).trim() === "" ? 0 : parseFloat(text);
}
