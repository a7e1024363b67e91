// An exercise that asks for a game program, as plain data. docs/exercises.md describes its file.

import { gameOf } from "../../bots/playable";
import type { Task } from "../../bots/tasks/task";
import type { Translated } from "../../common/language";
import type { Levels } from "../../games/core/levels/level";
import { shippedNamed } from "../../games/core/levels/shipped";
import { makeLevel } from "../../games/core/levels/text";
import type { GivenSettings } from "../../games/core/settings";
import { openChecks, type CheckHead } from "../format/exercise";

/** The `kind:` of its file. */
export const GAME_KIND = "game";

/** What the pupils' copy has in place of the seed that deals the games of marking. */
export const PRACTICE = "practice";

/** The most that one check can ask for. */
export const GAME_LIMITS = { levels: 20, games: 100, overPar: 1000, mean: 1e6, instructions: 1000 };

/** A brief, and the checks that one program must pass. */
export interface GameExercise {
  readonly title: Translated<string>;
  readonly brief: Translated<string>;
  readonly outOf: number;
  /** The game's name. */
  readonly game: string;
  /** It deals the games that pupils have not seen, so only the teacher has it. */
  readonly seed: string;
  readonly checks: readonly GameCheck[];
  /** In the pupils' copy, how many checks were left out of it. */
  readonly keptBack?: number;
}

/** One criterion. */
export type GameCheck = LevelsCheck | UnseenCheck;

/** Levels that must all be won. */
export interface LevelsCheck extends CheckHead {
  /** Each is the name of one of ours, or the text of any level. */
  readonly levels: readonly string[];
  /** How many percent over par a win may cost. */
  readonly overPar?: number;
  /** The most instructions that the program may have. */
  readonly instructions?: number;
}

/** Games that the seed deals, which must give a mean score, or all be won, or both. */
export interface UnseenCheck extends CheckHead {
  readonly games: number;
  readonly settings: GivenSettings;
  readonly mean?: number;
  readonly wins: boolean;
}

/** The text of a level that is named, or that is given whole. */
export function textOfLevel(levels: Levels, level: string): string {
  const shipped = shippedNamed(levels, level);
  return shipped ? makeLevel(levels, shipped) : level;
}

/** A check as a task for the workshop or the judge. */
export function taskOf(exercise: GameExercise, check: GameCheck): Task {
  const { title, brief, game } = exercise;
  if ("games" in check) {
    const { games: count, settings, mean, wins } = check;
    return { title, brief, game, games: { count, settings }, goal: { mean, wins } };
  }
  const { levels } = gameOf(exercise);
  return {
    title,
    brief,
    game,
    games: { levels: check.levels.map((level) => (levels ? textOfLevel(levels, level) : level)) },
    goal: { wins: true, percentOverPar: check.overPar, maxInstructions: check.instructions },
  };
}

/** What pupils are given: neither the seed, nor the checks that are kept back. */
export function pupilsCopy(exercise: GameExercise): GameExercise {
  const { checks: open, keptBack } = openChecks(exercise);
  // A file must have some points, even if those that count are all kept back.
  const hasPoints = open.some(({ points }) => points > 0);
  const checks = hasPoints ? open : open.map((check) => ({ ...check, points: 1 }));
  return { ...exercise, seed: PRACTICE, checks, keptBack };
}

/** Whether a copy has unseen games, and not the seed that deals them for marking. */
export function lacksSeed({ seed, checks }: GameExercise): boolean {
  return seed === PRACTICE && checks.some((check) => "games" in check);
}
