// Snakes and ladders has no choices, so it can be solved instead of played. A player's tile is a
// Markov chain: where the next turn ends depends on nothing but where this one did.

import { buildBoard, DIE_FACES, followRoll } from "../rules/board";
import type { SnakesSettings } from "../rules/settings";
import { lengthsOf, medianOf, modeOf, raceOf } from "./lengths";
import { expectedVisits } from "./visits";

/** For each tile that a turn can start on, the tile where each roll ends. */
export type Chain = ReadonlyMap<number, readonly number[]>;

/**
 * A board, solved. Lengths are in turns of one player who plays alone. A figure is null where games
 * are too long to follow turn by turn as far as it would take.
 */
export interface SnakesAnalysis {
  readonly expectedTurns: number;
  readonly shortest: number;
  readonly median: number | null;
  readonly mode: number | null;
  readonly winChanceBySeat: readonly number[] | null;
  /** The winner's turns, with all the players seated: the mean of the game's score. */
  readonly expectedWinnerTurns: number | null;
  /** At index t, the chance to finish in exactly t turns. */
  readonly distribution: readonly number[];
  /** The chance that a game outlasts `distribution`. */
  readonly longer: number;
  /** For each tile, how often a player stands on it in one game, on average. The start counts. */
  readonly visits: readonly number[];
}

/** Solves a board whose settings have been checked, so that every game can end. */
export function analyseSnakes(settings: SnakesSettings): SnakesAnalysis {
  const { lastTile } = settings.board;
  const chain = chainOf(settings);
  const visits = expectedVisits(chain, lastTile);
  const lengths = lengthsOf(chain, lastTile);
  const race = raceOf(lengths, settings.players);
  // Every turn starts with a visit to some tile.
  const expectedTurns = visits.reduce((sum, count) => sum + count);
  const alone = settings.players === 1;
  return {
    expectedTurns,
    shortest: shortestGame(chain, lastTile),
    median: medianOf(lengths),
    mode: modeOf(lengths),
    winChanceBySeat: alone ? [1] : (race?.winChanceBySeat ?? null),
    expectedWinnerTurns: alone ? expectedTurns : (race?.expectedTurns ?? null),
    distribution: lengths.exactly,
    longer: lengths.moreThan.at(-1) ?? 1,
    visits: [...visits, 1],
  };
}

/** The moves come from the game's own rule, so the analysis cannot disagree with play. */
function chainOf({ board: plan, finish }: SnakesSettings): Chain {
  const board = buildBoard(plan);
  const chain = new Map<number, number[]>();
  // A Set's loop also visits what is added on the way.
  const reachable = new Set([0]);
  for (const tile of reachable) {
    if (tile === plan.lastTile) continue;
    const ends = Array.from({ length: DIE_FACES }, (_, face) => {
      return followRoll(board, finish, tile, face + 1).end;
    });
    chain.set(tile, ends);
    for (const end of ends) reachable.add(end);
  }
  return chain;
}

/** A breadth-first search: tiles enter the map in the order of the turns that they take. */
function shortestGame(chain: Chain, lastTile: number): number {
  const turnsTo = new Map([[0, 0]]);
  for (const [tile, turns] of turnsTo) {
    for (const end of chain.get(tile) ?? []) if (!turnsTo.has(end)) turnsTo.set(end, turns + 1);
  }
  return turnsTo.get(lastTile) ?? Infinity;
}
