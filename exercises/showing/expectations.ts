// From what one action gave on many seeds to what can be expected of it.

import { dequal } from "dequal";
import type { Expectation } from "../format/exercise";
import { cover } from "./cover";
import type { Given } from "./observe";

/** Times that differ by more than this, in ms, are drawn by chance. A range is rounded out to it. */
const HALF_SECOND = 500;

/** What the board's own ticks add to a pause, in ms. */
const TICKS_MS = 50;

/** An expectation, and when it was met in each run. */
interface Timed {
  readonly expectation: Expectation;
  readonly times: readonly number[];
  readonly varies: boolean;
}

/**
 * What holds in every run, in the order in which it comes. An output that answers only in some runs
 * is left out, and one whose answer varies is judged by its end.
 */
export function expectationsFrom(answers: readonly (readonly Given[])[]): Expectation[] {
  const all = (answers[0] ?? []).flatMap((first) => timedFrom(first, answers));
  all.sort((a, b) => momentOf(a) - momentOf(b));
  // A longer text delays what follows it, and that is no wait left to chance.
  if (all.some(({ varies }) => varies)) return all.map(({ expectation }) => expectation);
  return all.map(({ expectation, times }, index) => {
    const delays = times.map((time, run) => time - (all[index - 1]?.times[run] ?? 0));
    return { ...expectation, ...timingOf(delays) };
  });
}

function timedFrom(
  { output, board, things }: Given,
  answers: readonly (readonly Given[])[],
): Timed[] {
  const runs = answers.flatMap((answer) =>
    answer.filter((given) => given.board === board && dequal(given.output, output)),
  );
  if (runs.length < answers.length) return [];
  const varies = runs.some((given) => !dequal(given.things, things));
  return (varies ? [-1] : [...things.keys()]).map((place) => {
    const wants = cover(runs.flatMap((given) => given.things.at(place) ?? []));
    const times = runs.map((given) => given.times.at(place) ?? 0);
    return { expectation: { type: "comes", output, board, wants }, times, varies };
  });
}

/** What comes with a picture is listed before it, so that giving the picture a length holds none of it up. */
function momentOf({ expectation, times }: Timed): number {
  const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
  return mean + (expectation.output.type === "shows" ? TICKS_MS : 0);
}

function timingOf(delays: readonly number[]): Pick<Expectation, "after" | "within"> {
  const [first, last] = [Math.min(...delays), Math.max(...delays)];
  if (last - first <= HALF_SECOND) return {};
  const after = Math.floor((first + TICKS_MS) / HALF_SECOND) * HALF_SECOND;
  const within = Math.ceil((last - TICKS_MS) / HALF_SECOND) * HALF_SECOND;
  return after > 0 ? { after, within } : { within };
}
