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

// A program that never comes to rest is watched for this much longer, or this many sights.
const LONGEST_WATCH_MS = 60_000;
const MOST_SIGHTS = 1000;
const LONGEST_CYCLE = 16;
// A picture may be shown this many times running, on purpose, by a program that is not at rest.
const MOST_REPEATS = 5;
const STEP_MS = 250;

/** How long the LEDs must rest, in ms, before a watch ends. It may depend on what was seen. */
export type Quiet = number | ((view: View) => number);

/** The ms of rest that are asked for after this view. */
export function quietOf(quiet: Quiet, view: View): number {
  return typeof quiet === "number" ? quiet : quiet(view);
}

/** Watches until nothing new has appeared for a `quiet` time. The view starts at `from`. */
export function watch(trial: Trial, quiet: Quiet, from = trial.time): View {
  const start = trial.time;
  for (;;) {
    trial.wait(STEP_MS);
    const sights = sightsSince(trial, from);
    const rest = startOfRest(sights);
    const cut = Math.min(rest, sights.length - 1);
    const view = { from, passed: sights.slice(0, cut), standing: sights.slice(cut) };
    const needed = quietOf(quiet, view);
    const restsSince = sights[rest]?.at;
    const isQuiet = restsSince !== undefined && trial.time - Math.max(start, restsSince) >= needed;
    const isEndless = trial.time - start >= needed + LONGEST_WATCH_MS;
    if (isQuiet || isEndless || sights.length > MOST_SIGHTS || repeatsText(sights) || trial.crash)
      return view;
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
  for (let period = 1; period <= Math.min(LONGEST_CYCLE, last); period++) {
    let index = last;
    while (index >= period && isEcho(sights[index], sights[index - period], index === last))
      index--;
    const isSlow = period <= 2 && sights.slice(-period - 1, -1).some(isLongPicture);
    if (last - index > period * (isSlow ? MOST_REPEATS : 1))
      earliest = Math.min(earliest, index + 1 - period);
  }
  return earliest;
}

function isLongPicture({ leds, length }: TimedSight): boolean {
  return leds !== 0 && length >= 900;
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
