import type { Bot } from "../../../games/core/bot";
import { attackOnlyBot } from "../../../games/dungeon/bot";
import type { Kit } from "../play/kit";
import type { GameTypes } from "../../../games/core/game";
import { turnsOf, winnerOf } from "../../../games/snakes/rules/turn";
import type { Snakes } from "../../../games/snakes/rules/types";

/** What a simulation does differently for one game. A new game needs none of it. */
export interface Peculiarities<T extends GameTypes = GameTypes> {
  /** A naive player, to show beside the good one. */
  readonly baseline?: Bot<T>;
  /** The moves after which a game is stopped, unless the user says otherwise. */
  readonly maxTurns?: number;
  /** Replaces the game's own score, where that says nothing of a game that was stopped. */
  score?(state: T["state"]): number;
  /** The seat that won, in a game for several players. */
  winner?(state: T["state"]): number | null;
}

/** A game to simulate. */
export type Subject = Kit & Peculiarities & { readonly maxTurns: number };

const USUAL_MAX_TURNS = 1000;

const snakes: Peculiarities<Snakes> = { maxTurns: 10_000, score: turnsOf, winner: winnerOf };
const BY_GAME: Record<string, Peculiarities> = {
  train: { maxTurns: 10_000 },
  snakes,
  dungeon: { baseline: attackOnlyBot },
};

/** A game, with what a simulation needs to know of it. */
export function subjectOf(kit: Kit): Subject {
  return { ...kit, maxTurns: USUAL_MAX_TURNS, ...BY_GAME[kit.rules.name] };
}
