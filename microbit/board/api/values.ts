// Where a board treats a value otherwise than JavaScript does.

/** The text of a value: a board keeps fewer digits than JavaScript, and does not spell out a list. */
export function asText(value: unknown): string {
  if (typeof value === "number") {
    return String(Number(value.toPrecision(Math.abs(value) < 1 ? 14 : 15)));
  }
  return typeof value === "object" && value !== null ? "[Object]" : String(value);
}

/** A place in a list or a text. A board drops its fraction. */
export function asIndex<Key>(key: Key): Key | number {
  return typeof key === "number" ? key | 0 : key;
}

/** MakeCode's `parseFloat`, for which a blank text is 0. */
export function parseNumber(text: string): number {
  return String(text).trim() === "" ? 0 : parseFloat(text);
}
