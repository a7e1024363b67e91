// What must not come.

import type { Expectation } from "../format/exercise";
import { isOld, READABLE_MS, WATCH_MS, type Answer } from "./answer";
import { fits } from "./fits";
import { lookOf, type Scene } from "./scenes";

/** The same expectation as a "never", if that is what it comes to: silence is never a sound. */
export function asNever(one: Expectation): Expectation | undefined {
  if (one.type === "never") return one;
  const isSilence =
    one.output.type === "plays" && one.wants.every(({ type }) => type === "nothing");
  return isSilence ? { ...one, type: "never", wants: [{ type: "anything" }] } : undefined;
}

/**
 * Watches the scenes that follow `previous`, or else the action. It gives the first that should
 * never have come, and whether the watch is over.
 */
export function watchFor(
  one: Expectation,
  scenes: readonly Scene[],
  previous: Scene | undefined,
  answer: Answer,
): { culprit?: Scene; isOver: boolean } {
  const start = Math.max(previous?.at ?? 0, answer.cue.from);
  const end = Math.max(start, answer.cue.to) + (one.watch ?? WATCH_MS.never);
  const culprit = scenes.find((scene) => {
    const want = one.wants.find((each) => fits(scene, each));
    // What was there before the action may take a moment to go.
    const isGoing = (): boolean => scene.end < (start + end) / 2 && isOld(scene, one, answer);
    if (!want || scene.at > end || isGoing()) return false;
    if (one.output.type !== "shows") return true;
    if (scene.end - Math.max(scene.at, start) < READABLE_MS) return false;
    const look = lookOf(scene);
    const isNothingNew =
      (previous && lookOf(previous) === look) || answer.titlesOf(one.board).has(look);
    return !(want.type.startsWith("any") && isNothingNew);
  });
  return { culprit, isOver: answer.now >= end };
}
