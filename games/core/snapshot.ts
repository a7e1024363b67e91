import { hashSeed, SeededDice, type RandomState } from "../../common/dice";
import type { Game, GameTypes, Step } from "./game";
import { fail, ok, type Result } from "../../common/result";

/** A state with its coming draws: all it takes to go on exactly as the unbroken game would. */
export interface Snapshot<T extends GameTypes = GameTypes> {
  readonly state: T["state"];
  readonly random: RandomState;
}

/** A saved game. Loading rests on `state` and `random`; `moves` serve undo and replay. */
export interface Save extends Snapshot {
  readonly game: string;
  readonly seed: string;
  /** Whether undo or a hint was used. */
  readonly assisted: boolean;
  readonly moves: readonly string[];
  /** Where `moves` start, when that is not the seed's deal. */
  readonly origin?: Snapshot;
}

/** A snapshot, and what happened on the way to it. */
export type SeededStep<T extends GameTypes = GameTypes> = Snapshot<T> & Step<T>;

/** The refusal of any move once a game has ended. */
export interface GameOver {
  readonly code: "gameOver";
}

/** Deals the game of a seed. */
export function deal<T extends GameTypes>(
  game: Game<T>,
  settings: T["settings"],
  seed: string,
): Result<SeededStep<T>, T["conflict"]> {
  const dice = new SeededDice(hashSeed(seed));
  const dealt = game.start(settings, dice);
  return dealt.ok ? ok({ ...dealt.value, random: dice.state }) : dealt;
}

/** Plays one move. The same snapshot and move always give the same result. */
export function advance<T extends GameTypes>(
  game: Game<T>,
  { state, random }: Snapshot<T>,
  move: T["move"],
): Result<SeededStep<T>, T["refusal"] | GameOver> {
  if (game.status(state) !== "playing") return fail({ code: "gameOver" });
  const dice = new SeededDice(random);
  const played = game.apply(state, move, dice);
  if (!played.ok) return played;
  // Named one by one, as a spread here takes a third of the time of a simulation of snakes.
  const { state: next, events, interrupted } = played.value;
  return ok({ state: next, events, interrupted, random: dice.state });
}
