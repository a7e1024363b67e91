import type { Bot } from "../../../games/core/bot";
import { hashSeed, SeededDice } from "../../../common/dice";
import type { GameTypes } from "../../../games/core/game";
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
  /** The moves after which a game is stopped. */
  readonly maxTurns: number;
}

/** The moves after which a game is stopped, unless the user says otherwise. */
export function usualMaxTurns({ simulation }: GameDefinition): number {
  return simulation?.maxTurns ?? 1000;
}

/** The seed of a run's nth game. The first is the run's own, so any game can be run again alone. */
export function seedOf(seed: string, game: number): string {
  return game === 1 ? seed : `${seed}-${game}`;
}

/** Settings under which this many seeds in a row deal no game are taken to make none. */
export const MAX_UNDEALT_IN_A_ROW = 30;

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
  const { rules } = definition;
  // Nothing is saved or undone here, so the same dice serve for the whole game.
  const dice = new SeededDice(hashSeed(seedOf(experiment.seed, game)));
  const dealt = rules.start(experiment.settings, dice);
  if (!dealt.ok) return dealt;

  let { state } = dealt.value;
  let moves = 0;
  for (; rules.status(state) === "playing" && moves < experiment.maxTurns; moves++) {
    const played = rules.apply(state, bot.advise(state).move, dice);
    if (!played.ok) throw new Error(`The bot's move was refused: ${played.error.code}`);
    state = played.value.state;
  }
  return ok(outcomeOf(definition, state, game, moves));
}

/** The outcome of a game that has ended or been stopped. */
export function outcomeOf(
  { rules, simulation }: GameDefinition,
  state: GameTypes["state"],
  game: number,
  moves: number,
): Outcome {
  const status = rules.status(state);
  return {
    game,
    end: status === "playing" ? "capped" : status,
    score: simulation?.score?.(state) ?? rules.score(state),
    moves,
    winner: simulation?.winner?.(state) ?? null,
  };
}
