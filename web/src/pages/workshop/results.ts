// What a visitor's programs have achieved, as the browser keeps it.

import * as v from "valibot";
import { whole } from "../../../../common/shapes";
import { parseJson } from "../../../../common/text";
import type { Store } from "../../../../games/core/storage/store";

const NAME = "workshop.json";
const HEADER = { format: "recre-workshop", version: 1 } as const;

const result = v.object({
  /** Whether a program has met the goal. */
  isDone: v.optional(v.boolean()),
  /** The most that a program has won. */
  stars: v.optional(whole(0, 3)),
  /** The mean of the last try. */
  mean: v.optional(v.number()),
});

const shape = v.object({
  format: v.literal(HEADER.format),
  version: v.literal(HEADER.version),
  places: v.record(v.string(), result),
});

/** What has been achieved at one place. */
export type PlaceResult = v.InferOutput<typeof result>;

/** By the id of the place. */
export function readResults(store: Store): Readonly<Record<string, PlaceResult>> {
  const data = dataIn(store);
  return v.is(shape, data) ? data.places : {};
}

/** Adds a result. What is done stays done, stars never go down, and a newer Récré's text is left alone. */
export function keepResult(
  store: Store,
  id: string,
  { isDone, stars = 0, mean }: PlaceResult,
): void {
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(HEADER.version)) }), dataIn(store)))
    return;
  const places = readResults(store);
  const before = places[id] ?? {};
  const after = {
    isDone: isDone || before.isDone,
    stars: Math.max(stars, before.stars ?? 0) || undefined,
    mean: mean ?? before.mean,
  };
  store.write(NAME, JSON.stringify({ ...HEADER, places: { ...places, [id]: after } }));
}

function dataIn(store: Store): unknown {
  const text = store.read(NAME);
  return text.ok ? parseJson(text.value) : undefined;
}
