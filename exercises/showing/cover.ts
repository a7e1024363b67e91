// From what many runs gave to the set, the range or the kind that covers it all.

import { EXERCISE_LIMITS, type Want } from "../format/exercise";

/** The wants that all these things fit, and as little else as can be told from them. */
export function cover(things: readonly Want[]): Want[] {
  const keys = things.map((thing) => JSON.stringify(thing));
  const kinds = [...new Map(things.map((thing, index) => [keys[index], thing]))]
    .sort(([a = ""], [b = ""]) => a.localeCompare(b, "en", { numeric: true }))
    .map(([, thing]) => thing);
  // Where a thing came only once, others have probably not come at all.
  const hasAll =
    kinds.length === 1 ||
    (kinds.length <= EXERCISE_LIMITS.outcomes &&
      keys.every((key) => keys.indexOf(key) < keys.lastIndexOf(key)));

  const numbers = kinds.flatMap((thing) => (thing.type === "number" ? thing.min : []));
  if (numbers.length === kinds.length) {
    const [min, max] = [Math.min(...numbers), Math.max(...numbers)];
    const isRun = numbers.every(Number.isInteger) && max - min + 1 === numbers.length;
    if (isRun) return [{ type: "number", min, max }];
    return hasAll ? kinds : [roundedOut(min, max)];
  }
  if (hasAll) return kinds;
  if (kinds.every(({ type }) => type === "icon" || type === "drawing"))
    return [{ type: "anyPicture" }];
  if (kinds.every(({ type }) => type === "text")) return [{ type: "anyText" }];
  const dark = kinds.filter(({ type }) => type === "nothing");
  return [{ type: "anything" }, ...dark];
}

/** The ends of a wide range seldom come up: 2 to 99 is taken for 0 to 100. */
function roundedOut(min: number, max: number): Want {
  const step = 10 ** Math.round(Math.log10((max - min) / 10));
  const exact = (steps: number): number => Number((steps * step).toPrecision(12));
  return { type: "number", min: exact(Math.floor(min / step)), max: exact(Math.ceil(max / step)) };
}
