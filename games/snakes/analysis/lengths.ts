// The length of a game, found by spreading one player's chances over the board, turn after turn.

import type { Chain } from "./chain";

/** At index t, the chances that one player needs exactly t turns, and more than t. */
export interface Lengths {
  readonly exactly: readonly number[];
  readonly moreThan: readonly number[];
}

/** A chance too small to show in any figure. */
const NEGLIGIBLE = 1e-12;

/** Some boards can be finished, but not in a lifetime. The work stops at these limits. */
const MAX_TURNS = 100_000;
const MAX_TILES_TIMES_TURNS = 20_000_000;

/** Follows games until all but a negligible share have ended, or until a limit is reached. */
export function lengthsOf(chain: Chain, lastTile: number): Lengths {
  const mostTurns = Math.min(MAX_TURNS, MAX_TILES_TIMES_TURNS / chain.size);
  const moves = [...chain].map(([tile, ends]) => ({ tile, ends }));
  const exactly = [0];
  const moreThan = [1];
  let now = new Float64Array(lastTile + 1).fill(1, 0, 1);
  let next = new Float64Array(lastTile + 1);

  for (let playing = 1; playing > NEGLIGIBLE && exactly.length <= mostTurns;) {
    next.fill(0);
    for (const { tile, ends } of moves) {
      const share = (now[tile] ?? 0) / ends.length;
      for (const end of ends) next[end] = (next[end] ?? 0) + share;
    }
    [now, next] = [next, now];
    // Adding up those who still play is more precise than taking the winners from 1.
    playing = 0;
    for (const { tile } of moves) playing += now[tile] ?? 0;
    exactly.push(now[lastTile] ?? 0);
    moreThan.push(Math.min(1, playing));
  }
  return { exactly, moreThan };
}

/** The first turn by which half of the games have ended. */
export function medianOf({ moreThan }: Lengths): number | null {
  const turn = moreThan.findIndex((chance) => chance <= 0.5 + NEGLIGIBLE);
  return turn < 0 ? null : turn;
}

/** The most likely length, unless a turn that was not followed could be likelier still. */
export function modeOf({ exactly, moreThan }: Lengths): number | null {
  const highest = exactly.reduce((most, chance) => Math.max(most, chance));
  if (highest < (moreThan.at(-1) ?? 1)) return null;
  // Rounding must not decide between lengths that are equally likely: the shortest is given.
  return exactly.findIndex((chance) => chance >= highest * (1 - NEGLIGIBLE));
}

/**
 * A game between several players. They never meet, so a seat wins on turn t if it finishes then,
 * the seats before it need more than t turns, and those after it more than t - 1.
 */
export function raceOf(
  { exactly, moreThan }: Lengths,
  players: number,
): { winChanceBySeat: number[]; expectedTurns: number } | null {
  if ((moreThan.at(-1) ?? 1) ** players > NEGLIGIBLE) return null;
  const winChanceBySeat = Array.from({ length: players }, (_, seat) => {
    return exactly.reduce((sum, chance, turn) => {
      const before = (moreThan[turn] ?? 0) ** seat;
      const after = (moreThan[turn - 1] ?? 1) ** (players - 1 - seat);
      return sum + chance * before * after;
    }, 0);
  });
  const expectedTurns = moreThan.reduce((sum, chance) => sum + chance ** players, 0);
  return { winChanceBySeat, expectedTurns };
}
