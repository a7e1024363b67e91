// Durations, as an exercise writes them: "2 s", "300 ms", "0.7 to 1.5 s", "at least 1 s".

import { fold } from "../../common/vocabulary";
import { EXERCISE_LIMITS, type Range } from "./exercise";
import { numberIn, type Place } from "./mistake";

/** The `max` of a duration that has no end. */
export const ENDLESS = Number.MAX_SAFE_INTEGER;

const UNIT = "(ms|s|seconde?s?)";
const DURATION = new RegExp(`^(\\S+?) ?${UNIT}$`);
const BETWEEN = new RegExp(`^(?:from |de )?(\\S+?) ?${UNIT}? (?:to|a) (\\S+? ?${UNIT})$`);

/** "Lasts 2 s" is met by anything within this share of it, as nobody counts to the millisecond. */
const ABOUT = 0.25;

/** A duration, in ms. */
export function readDuration(place: Place): number {
  const ms = msIn(fold(String(place.value)));
  return Number.isNaN(ms) ? place.needs("duration") : ms;
}

/** The durations, in ms, that a `lasts` allows. */
export function readDurations(place: Place): Range {
  const range = rangeIn(fold(String(place.value)));
  return range.min <= range.max ? range : place.needs("durations");
}

function rangeIn(text: string): Range {
  const [, least] = /^(?:at least|au moins) (.*)$/.exec(text) ?? [];
  if (least) return { min: msIn(least), max: ENDLESS };
  const [, most] = /^(?:at most|au plus) (.*)$/.exec(text) ?? [];
  if (most) return { min: 0, max: msIn(most) };
  const [, from, ownUnit, to = "", unit] = BETWEEN.exec(text) ?? [];
  if (from) return { min: msIn(`${from} ${ownUnit ?? unit}`), max: msIn(to) };
  const about = msIn(text.replace(/^(about|environ) /, ""));
  const max = Math.min(Math.round(about * (1 + ABOUT)), EXERCISE_LIMITS.seconds * 1000);
  return { min: Math.round(about * (1 - ABOUT)), max };
}

function msIn(text: string): number {
  const [, number = "", unit] = DURATION.exec(text) ?? [];
  const ms = Math.round(numberIn(number) * (unit === "ms" ? 1 : 1000));
  return ms >= 0 && ms <= EXERCISE_LIMITS.seconds * 1000 ? ms : NaN;
}

/** The text that `readDuration` reads back. */
export function writeDuration(ms: number): string {
  return `${ms / 1000} s`;
}

/** The text that `readDurations` reads back. */
export function writeDurations({ min, max }: Range): string {
  if (max === ENDLESS) return `at least ${writeDuration(min)}`;
  return min === 0 ? `at most ${writeDuration(max)}` : `${min / 1000} to ${writeDuration(max)}`;
}
