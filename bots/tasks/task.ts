// What a pupil's game program is asked to do. It is plain data: a step of the course, a level, or a
// teacher's exercise.

import type { Translated } from "../../common/language";
import { fail, ok, type Problem, type Result } from "../../common/result";
import { gameNamed } from "../../games/catalogue";
import type { GameDefinition } from "../../games/core/definition";
import type { GivenSettings } from "../../games/core/settings";
import { dealGame, dealGames } from "../contest/games";
import type { Dealt } from "../game-job";

/** Deals the games that a pupil practises on. They never change, so that two tries can be compared. */
export const PRACTICE_SEED = "workshop";

/** The games that one program must play. */
export type TaskGames =
  /** Each is the name of one of our levels, or the text of any level. */
  | { readonly levels: readonly string[] }
  /** A seed deals them. Settings that are left out are those of a contest. */
  | { readonly count: number; readonly settings?: GivenSettings };

/** What it takes to pass. Every part that is given must hold. */
export interface Goal {
  /** Every game is won. */
  readonly wins?: boolean;
  /** Each win costs at most this many percent over par. */
  readonly percentOverPar?: number;
  /** The mean score is at least this. */
  readonly mean?: number;
  /** No move is refused. A program could otherwise try them all, in place of looking. */
  readonly isStrict?: boolean;
  /** The most instructions, so that it takes a loop. */
  readonly maxInstructions?: number;
  /** Something that the program must have. */
  readonly uses?: "variable" | "function";
}

/** A game program to write. */
export interface Task {
  readonly title: Partial<Translated<string>>;
  readonly brief: Partial<Translated<string>>;
  /** The game's name. */
  readonly game: string;
  readonly games: TaskGames;
  readonly goal: Goal;
}

/** A task with its games dealt. */
export interface DealtTask {
  readonly task: Task;
  readonly game: GameDefinition;
  readonly deals: readonly Dealt[];
}

/** Deals a task's games. To mark on games that a pupil has not seen, give a seed of your own. */
export function dealTask(task: Task, seed: string): Result<DealtTask, Problem> {
  const game = gameNamed(task.game);
  if (!game) return fail({ code: "unknownGame" });
  const deals = dealAll(game, task.games, seed);
  if (!deals.ok) return deals;
  return deals.value.length > 0 ? ok({ task, game, deals: deals.value }) : fail({ code: "noGame" });
}

function dealAll(game: GameDefinition, games: TaskGames, seed: string): Result<Dealt[], Problem> {
  if ("count" in games) {
    const settings = game.rules.checkSettings({ ...game.contest?.settings, ...games.settings });
    return settings.ok ? dealGames(game, settings.value, seed, games.count) : settings;
  }
  if (!game.levels) return fail({ code: "noLevels" });
  const deals: Dealt[] = [];
  for (const level of games.levels) {
    const settings = game.rules.checkSettings({ level });
    const dealt = settings.ok ? dealGame(game, settings.value, seed) : settings;
    if (!dealt.ok) return dealt;
    deals.push(dealt.value);
  }
  return ok(deals);
}
