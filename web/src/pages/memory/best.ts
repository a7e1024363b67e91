// The best score at each difficulty, as the browser keeps it.

import * as v from "valibot";
import { whole } from "../../../../common/shapes";
import { parseJson } from "../../../../common/text";
import type { Store } from "../../../../games/core/storage/store";

const NAME = "memory-best.json";
const HEADER = { format: "recre-memory-best", version: 1 } as const;

const shape = v.object({
  format: v.literal(HEADER.format),
  version: v.literal(HEADER.version),
  easy: v.optional(whole()),
  hard: v.optional(whole()),
});

/** The best score at a difficulty, if a game of it has ended. */
export function bestScore(store: Store, isHard: boolean): number | undefined {
  const data = dataIn(store);
  return v.is(shape, data) ? data[isHard ? "hard" : "easy"] : undefined;
}

/** Keeps a score if it is the best so far. What a newer Récré wrote is left alone. */
export function keepScore(store: Store, isHard: boolean, score: number): void {
  const data = dataIn(store);
  const isNewer = v.is(v.object({ version: v.pipe(v.number(), v.gtValue(HEADER.version)) }), data);
  if (isNewer || score <= (bestScore(store, isHard) ?? -1)) return;
  const others = v.is(shape, data) ? data : HEADER;
  store.write(NAME, JSON.stringify({ ...others, [isHard ? "hard" : "easy"]: score }));
}

function dataIn(store: Store): unknown {
  const text = store.read(NAME);
  return text.ok ? parseJson(text.value) : undefined;
}
