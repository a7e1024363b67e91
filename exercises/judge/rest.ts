// When boards have finished answering.

import { SIZE } from "../../microbit/board/bitmap";
import type { Output } from "../format/exercise";
import type { Bench } from "./bench";
import { lookOf, type Scene } from "./scenes";

const LEDS: Output = { type: "shows" };

/** Boards that have shown nothing new for this long are going round in circles. */
export const CIRCLING_MS = 6000;

/** No answer is waited for longer than this, however much new there is in it. */
const LONGEST_MS = 90_000;

/** When the boards last showed something that they had not shown since `from`, to its end. */
export function lastNews(bench: Bench, from: number): number {
  let latest = from;
  bench.logs.forEach((log, board) => {
    const seen = new Set<string>();
    for (const scene of bench.scenesOf(LEDS, board, from)) {
      if (seen.has(lookOf(scene))) continue;
      // A text that was already passing will be read whole only the next time round.
      if (!scene.frames || scene.at >= from) seen.add(lookOf(scene));
      const isPassing = scene === log.latest && log.isWriting;
      const end = isPassing ? bench.time : (scene.frames?.at(-1) ?? scene).at;
      latest = Math.max(latest, cameRoundAt(scene) ?? end);
    }
  });
  return Math.min(latest, from + LONGEST_MS);
}

/** When a text that the program has set to loop had passed at least twice, if it has. */
function cameRoundAt({ text = "", frames }: Scene): number | undefined {
  const framesToPass = (SIZE + 1) * (text.length + 1);
  return frames?.[2 * framesToPass]?.at;
}

/** Lets time pass until nothing has changed for `patience` ms, or the boards only repeat themselves. */
export function rest(bench: Bench, from: number, patience: number): void {
  while (!bench.trial.crash) {
    const changes = bench.logs.map(({ latest, isWriting }) =>
      isWriting ? bench.time : (latest.frames?.at(-1) ?? latest).at,
    );
    const still = Math.max(from, bench.soundsEnd, ...changes) + patience;
    const circling = lastNews(bench, from) + Math.max(CIRCLING_MS, patience);
    const left = Math.min(still, circling) - bench.time;
    if (left <= 0) return;
    bench.trial.wait(left);
  }
}
