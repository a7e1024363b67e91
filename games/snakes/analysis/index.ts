import type { SnakesSettings } from "../rules/settings";
import { chainOf, type Chain } from "./chain";
import { lengthsOf, medianOf, modeOf, raceOf } from "./lengths";
import { expectedVisits } from "./visits";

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

/** A breadth-first search: tiles enter the map in the order of the turns that they take. */
function shortestGame(chain: Chain, lastTile: number): number {
  const turnsTo = new Map([[0, 0]]);
  for (const [tile, turns] of turnsTo) {
    for (const end of chain.get(tile) ?? []) if (!turnsTo.has(end)) turnsTo.set(end, turns + 1);
  }
  return turnsTo.get(lastTile) ?? Infinity;
}
