import { dealGame, MAX_UNDEALT_IN_A_ROW } from "../../../bots/contest/games";
import type { GameResult } from "../../../bots/game-job";
import { playOurs, Referee } from "../../../bots/referee";
import type { Bot } from "../../../games/core/bot";
import { ok, type Result } from "../../../common/result";
import type { Conflict } from "../../../games/core/settings";
import type { GameDefinition } from "../../../games/core/definition";
import { deal } from "../../../games/core/snapshot";
import type { Outcome } from "./totals";

/** A run of games. Every player who is given the same experiment is dealt the same games. */
export interface Experiment {
  readonly game: string;
  /** Checked settings. */
  readonly settings: object;
  readonly seed: string;
  readonly games: number;
  /** The turns after which a game is stopped. */
  readonly maxTurns: number;
}

/** The seed of a run's nth game. The first is the run's own, so any game can be run again alone. */
export function seedOf(seed: string, game: number): string {
  return game === 1 ? seed : `${seed}-${game}`;
}

/** Why the settings make no game, if none of the first seeds deals one. */
export function findConflict(
  { rules }: GameDefinition,
  { settings, seed, games }: Experiment,
): Conflict | undefined {
  for (let game = 1; ; game++) {
    const dealt = deal(rules, settings, seedOf(seed, game));
    if (dealt.ok) return undefined;
    if (game === Math.min(games, MAX_UNDEALT_IN_A_ROW)) return dealt.error;
  }
}

/** Lets one of our bots play the nth game. */
export function playGame(
  definition: GameDefinition,
  experiment: Experiment,
  bot: Bot,
  game: number,
): Result<Outcome, Conflict> {
  const { settings, seed, maxTurns } = experiment;
  const dealt = dealGame(definition, settings, seedOf(seed, game));
  if (!dealt.ok) return dealt;
  const terms = { maxTurns, lang: "en", forgetsMoves: true } as const;
  return ok(
    outcomeOf(definition, playOurs(new Referee(definition, dealt.value, terms), bot), game),
  );
}

/** The outcome of the nth game. */
export function outcomeOf(
  { simulation }: GameDefinition,
  { end, score, moves, save: { state } }: GameResult,
  game: number,
): Outcome {
  const winner = simulation?.winner?.(state) ?? null;
  return { game, end, score: simulation?.score?.(state) ?? score, moves, winner };
}
