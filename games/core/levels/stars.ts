// What a win is worth against par.

import type { Levels } from "./level";
import { levelIn } from "./open";
import { nextLevel, shippedLike } from "./shipped";

/** The stars of a win at par. */
export const MAX_STARS = 3;

/** What a win at par scores. */
export const SCORE_AT_PAR = 1000;

/** A game's tally. In a level it has a `par`, and `stars` that are 0 until the level is won. */
export type LevelTally = Readonly<Record<string, number>>;

/** The stars of a win that cost this much. */
export function starsFor(levels: Levels, par: number, cost: number): number {
  if (cost <= par) return MAX_STARS;
  return cost <= levels.twoStarLimit(par) ? 2 : 1;
}

/** "★★☆". */
export function starSigns(stars: number): string {
  return Array.from({ length: MAX_STARS }, (_, i) => (i < stars ? "★" : "☆")).join("");
}

/** The fields that a level adds to the `state` of JSON play. */
export function levelFields(levels: Levels, settings: object, { par, stars }: LevelTally): object {
  const level = levelIn(levels, settings);
  if (!level) return {};
  const name = shippedLike(levels, level)?.name ?? null;
  const next = nextLevel(levels, level)?.name ?? null;
  return { par, stars, level: { name, title: level.title, idea: level.idea, next } };
}
