// Whether a program does what a task asks. The workshop and a marker both decide it here.

import type { Language } from "../../common/language";
import type { Forfeit } from "../forfeit";
import { USUAL_SECONDS } from "../game-job";
import type { Dealt, GameJob, GameResult, Player, Refusal } from "../game-job";
import { playEach, type Running } from "../pool";
import type { ProgramError } from "../program";
import { usualMaxTurns } from "../referee";
import { countInstructions, uses } from "./python-text";
import type { DealtTask, Goal } from "./task";

/** Why a game or a whole program falls short. `line` is the program's. */
export type Fault = { readonly line?: number } & (
  | { readonly code: "error"; readonly error: ProgramError }
  | { readonly code: "refused"; readonly refusal: Refusal }
  | { readonly code: "endless" | "flood" | "stuck" | "unfinished" | "lost" | "capped" }
  | { readonly code: "overPar"; readonly cost: number; readonly limit: number }
  | { readonly code: "tooLong"; readonly count: number; readonly limit: number }
  | { readonly code: "lacks"; readonly what: NonNullable<Goal["uses"]> }
  | { readonly code: "lowMean"; readonly mean: number; readonly limit: number }
);

/** One game of a task, as a program played it. */
export interface JudgedGame {
  readonly result: GameResult;
  /** 0 unless it is a level that was won. */
  readonly stars: number;
  /** Under a goal that asks only for a mean, a game with a fault still counts for its score. */
  readonly fault?: Fault;
}

/** A program on all of a task's games. It has passed if it has no fault. */
export interface Verdict {
  readonly games: readonly JudgedGame[];
  readonly mean: number;
  /** The fewest of any game. */
  readonly stars: number;
  readonly fault?: Fault;
}

/** One of a task's games, for the sandbox, under the terms of a contest. */
export function jobFor({ game }: DealtTask, dealt: Dealt, lang: Language): GameJob {
  const maxTurns = usualMaxTurns(game);
  return { game: game.rules.name, dealt, maxTurns, seconds: USUAL_SECONDS, lang };
}

/** Lets a player play all of a task's games, and judges each. */
export async function playTask(
  set: DealtTask,
  play: Player,
  lang: Language,
  running: Running,
): Promise<JudgedGame[]> {
  const games: JudgedGame[] = [];
  await playEach(set.deals.entries(), running, async ([i, dealt], stop) => {
    games[i] = judgeGame(set, await play(jobFor(set, dealt, lang), { stop }));
  });
  return games;
}

/** Holds one game against the goal. */
export function judgeGame(set: DealtTask, result: GameResult): JudgedGame {
  const { stars = 0 } = set.game.rules.tally(result.save.state);
  return { result, stars, fault: gameFault(set, result) };
}

/** Holds a program in Python, and all the games that it played, against the goal. */
export function verdictOf(goal: Goal, source: string, games: readonly JudgedGame[]): Verdict {
  const mean = meanOf(games);
  const stars = Math.min(...games.map((game) => game.stars));
  const failed = games.find((game) => failsTask(goal, game));
  return { games, mean, stars, fault: failed?.fault ?? programFault(goal, source, mean) };
}

/** Whether this one game is enough to fail the task. */
export function failsTask({ wins, isStrict }: Goal, { fault }: JudgedGame): boolean {
  if (fault?.code === "refused") return Boolean(isStrict);
  return fault?.code === "overPar" || (fault !== undefined && Boolean(wins));
}

/** The mean score of some games. */
export function meanOf(games: readonly JudgedGame[]): number {
  return games.reduce((sum, { result }) => sum + result.score, 0) / games.length;
}

// Energy comes in fractions, which a computer does not hold exactly.
const ROUNDING = 1e-9;

function gameFault({ game, task: { goal } }: DealtTask, result: GameResult): Fault | undefined {
  const { end, error, forfeit, refused, save } = result;
  if (goal.isStrict && refused) {
    return { code: "refused", refusal: refused.first, line: refused.first.line };
  }
  if (forfeit) return error ? { code: "error", error, line: error.line } : forfeitFault(forfeit);
  if (end !== "won") return goal.wins ? { code: end } : undefined;

  const figures: { par?: number; spent?: number; turns?: number } = game.rules.publish(save.state);
  const { par, spent, turns } = figures;
  const cost = spent ?? turns;
  if (goal.percentOverPar === undefined || !par || cost === undefined) return undefined;
  const limit = (par * (100 + goal.percentOverPar)) / 100;
  return cost > limit + ROUNDING ? { code: "overPar", cost, limit } : undefined;
}

function forfeitFault(forfeit: Forfeit): Fault {
  if (forfeit.code === "timeout") return { code: "endless", line: forfeit.line };
  return {
    code: ({ exited: "unfinished", flood: "flood", refused: "stuck" } as const)[forfeit.code],
  };
}

function programFault(goal: Goal, source: string, mean: number): Fault | undefined {
  const { maxInstructions: limit = Infinity } = goal;
  const count = countInstructions(source);
  if (count > limit) return { code: "tooLong", count, limit };
  if (goal.uses && !uses(source, goal.uses)) return { code: "lacks", what: goal.uses };
  return goal.mean && mean < goal.mean ? { code: "lowMean", mean, limit: goal.mean } : undefined;
}
