// The stars that a player has won. They are read from the scores, and kept nowhere else.

import { isEarned } from "../ranking";
import type { Score } from "../storage/score-format";
import type { Levels, ShippedLevel } from "./level";
import { levelText, makeLevel, puzzleText } from "./text";

/** A shipped level, and the best win of it. With no win, `stars` is 0. */
export interface LevelProgress {
  readonly level: ShippedLevel;
  /** From 1. */
  readonly number: number;
  readonly stars: number;
  /** Whether it took a hint or an undo to win that many. */
  readonly assisted: boolean;
}

/** Every shipped level of a game, in order, with its stars. */
export function progressOf(levels: Levels, scores: readonly Score[]): LevelProgress[] {
  const wins = scores
    .filter((score) => score.status === "won" && isEarned(score))
    .map(({ settings, tally, assisted }) => {
      return { puzzle: puzzleText(levelText(settings) ?? ""), stars: tally.stars ?? 0, assisted };
    })
    .sort((a, b) => b.stars - a.stars || Number(a.assisted) - Number(b.assisted));
  return levels.shipped.map((level, i) => {
    const puzzle = puzzleText(makeLevel(levels, level));
    const { stars = 0, assisted = false } = wins.find((win) => win.puzzle === puzzle) ?? {};
    return { level, number: i + 1, stars, assisted };
  });
}

/** The stars of all the levels together. */
export function totalStars(progress: readonly LevelProgress[]): number {
  return progress.reduce((sum, { stars }) => sum + stars, 0);
}
