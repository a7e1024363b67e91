import { alike, isVisible, type Sight } from "./recording";
import type { Trial } from "./trial";

/** A sight, and how long it has stood, in ms. */
export interface TimedSight extends Sight {
  readonly length: number;
}

/** What a program showed from some moment until it came to rest. */
export interface View {
  readonly from: number;
  /** What came and went. The first may have been there before `from`. */
  readonly passed: readonly TimedSight[];
  /** What it rests on: one sight, or several that go round and round, as when a letter blinks. */
  readonly standing: readonly TimedSight[];
}

// A program that never comes to rest is watched for this long beyond the quiet asked for.
const LONGEST_WATCH_MS = 60_000;
const LONGEST_CYCLE = 16;
const STEP_MS = 250;

/** Watches until nothing new has appeared for `quiet` ms. The view starts at `from`. */
export function watch(trial: Trial, quiet: number, from = trial.time): View {
  const start = trial.time;
  for (;;) {
    trial.wait(STEP_MS);
    const sights = sightsSince(trial, from);
    const rest = startOfRest(sights);
    const isQuiet = trial.time - Math.max(start, sights[rest]?.at ?? trial.time) >= quiet;
    const isEndless = trial.time - start >= quiet + LONGEST_WATCH_MS || repeatsText(sights);
    if (isQuiet || isEndless || trial.crash) {
      const cut = Math.min(rest, sights.length - 1);
      return { from, passed: sights.slice(0, cut), standing: sights.slice(cut) };
    }
  }
}

/** All that appeared during a view, in order. */
export function appeared({ from, passed, standing }: View): TimedSight[] {
  return [...passed, ...standing].filter((sight) => sight.at >= from && isVisible(sight));
}

/** What a player would say is on offer: the last wanted sight, or else the last sight of all. */
export function facing(view: View, isWanted: (sight: Sight) => boolean): Sight | undefined {
  const sights = [...appeared(view), ...view.standing.filter(isVisible)];
  return sights.findLast(isWanted) ?? sights.at(-1);
}

function sightsSince(trial: Trial, from: number): TimedSight[] {
  const { sights } = trial.recording;
  const first = sights.findLastIndex((sight) => sight.at < from);
  return sights.slice(Math.max(0, first)).map((sight, index, some) => {
    const length = (some[index + 1]?.at ?? trial.time) - sight.at;
    return { at: sight.at, leds: sight.leds, text: sight.text, length };
  });
}

/** The index from which the sights only repeat themselves. Past the end, while a text scrolls. */
function startOfRest(sights: readonly TimedSight[]): number {
  const last = sights.length - 1;
  let earliest = sights[last]?.text === undefined ? last : sights.length;
  for (let period = 1; period <= LONGEST_CYCLE; period++) {
    let index = last;
    while (isEcho(sights[index], sights[index - period], index === last)) index--;
    if (last - index > period) earliest = Math.min(earliest, index + 1 - period);
  }
  return earliest;
}

function isEcho(sight?: TimedSight, earlier?: TimedSight, isUnfinished = false): boolean {
  if (!sight || !earlier || !alike(sight, earlier)) return false;
  const extra = sight.length - earlier.length;
  return (isUnfinished ? extra : Math.abs(extra)) <= 60 + earlier.length / 8;
}

/** Whether the text now scrolling has come by three times before, as in MakeCode's "game over". */
function repeatsText(sights: readonly Sight[]): boolean {
  const last = sights.at(-1);
  return Boolean(last?.text?.trim()) && sights.filter((sight) => alike(sight, last)).length > 3;
}
