// How long a thing took, by each way in which a fair person might count.

import type { Expectation, Range } from "../format/exercise";
import { isEmpty, type Scene } from "./scenes";

/** What was last done to the boards: from when a finger came down, to when it lifted. */
export interface Cue {
  readonly from: number;
  readonly to: number;
}

/** What a time is measured against. */
export interface Surroundings {
  readonly cue: Cue;
  readonly now: number;
  /** The scenes of the same output, and the sounds of the same board. */
  readonly scenes: readonly Scene[];
  readonly sounds: readonly Scene[];
}

/** The board's own loops and ticks add about this much to any pause. */
const SLACK_MS = 50;

/** A time that misses by less than this share is left to a person. */
const NEAR = 0.1;

/** Whether a time is in a range or, for a lenient judge, near it. */
export function isInTime(ms: number, { min, max }: Range, isLenient: boolean): boolean {
  const near = isLenient ? NEAR : 0;
  return ms >= min * (1 - near) - SLACK_MS && ms <= max * (1 + near) + SLACK_MS;
}

/**
 * The times that a scene can be said to have lasted. It may count with the blank that follows it,
 * and without a sound that holds it up. One that goes on has only its time so far.
 */
export function durationsOf(scene: Scene, { cue, now, scenes, sounds }: Surroundings): number[] {
  const starts = scene.at < cue.to ? [cue.to, Math.max(scene.at, cue.from)] : [scene.at];
  if (scene.end > now) return starts.map((start) => now - start);
  const next = scenes.find((other) => other.at >= scene.end && !isEmpty(other));
  const ends = [scene.end, next?.at ?? scene.end];
  const during = sounds.filter(({ at, end }) => end > scene.at && at < Math.max(...ends));
  return [
    ...starts.flatMap((start) =>
      [...ends, ...during.map(({ at }) => at)].map((end) => end - start),
    ),
    ...during.map(({ end }) => scene.end - end),
  ];
}

/** Whether a scene came neither too early nor too late, counted from any of these moments. */
export function comesInTime(
  { at }: Scene,
  { after = 0, within = Infinity }: Expectation,
  moments: readonly number[],
  isLenient: boolean,
): boolean {
  const range = { min: after, max: within };
  return moments.some((moment) => isInTime(Math.max(0, at - moment), range, isLenient));
}
