// What a win is worth against par.

import type { Levels } from "./level";
import { nextLevel, type SolvedLevel } from "./open";

/** The stars of a win at par. */
export const MAX_STARS = 3;

/** What a win at par scores. */
export const SCORE_AT_PAR = 1000;

/** The stars of a win that cost this much. */
export function starsFor(levels: Levels, par: number, cost: number): number {
  if (cost <= par) return MAX_STARS;
  return cost <= levels.twoStarLimit(par) ? 2 : 1;
}

/** "★★☆". */
export function starSigns(stars: number): string {
  return Array.from({ length: MAX_STARS }, (_, i) => (i < stars ? "★" : "☆")).join("");
}

/** The fields that a level adds to the `state` of JSON play. `stars` is 0 until it is won. */
export function publishLevel(levels: Levels, level: SolvedLevel, stars: number): object {
  const { shipped, title, idea } = level;
  const next = nextLevel(levels, level)?.name ?? null;
  return { level: { name: shipped?.name ?? null, title, idea, next }, stars };
}
