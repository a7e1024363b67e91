import { seedOf } from "./experiment";
import type { Totals } from "./totals";

/** A game worth a second look, and the seed that deals it. */
export interface Extreme {
  readonly score: number;
  readonly seed: string;
}

/** What one player's games come to. These are the fields of `recre simulate --json`. */
export interface Statistics {
  readonly games: number;
  /** Seeds that dealt no game. They are not among `games`. */
  readonly undealt: number;
  readonly wins: number;
  /** Games stopped at the cap. They count with the score that they had then. */
  readonly capped: number;
  readonly meanScore: number;
  /** The standard error of the mean. One game alone has none. */
  readonly standardError: number | null;
  readonly medianScore: number;
  readonly meanMoves: number;
  readonly lowest: Extreme;
  readonly highest: Extreme;
  /** Every score that came up, lowest first, and in how many games. */
  readonly histogram: readonly { readonly score: number; readonly games: number }[];
  /** Only in a game for several players. */
  readonly winsBySeat?: readonly number[];
}

/** The statistics of one game or more. `seats` is only for a game with several players. */
export function statisticsOf(totals: Totals, seed: string, seats = 0): Statistics {
  const { games, undealt, wins, capped } = totals;
  const histogram = [...totals.scores]
    .map(([score, { games }]) => ({ score, games }))
    .sort((a, b) => a.score - b.score);
  const sumOf = (value: (score: number) => number): number => {
    return histogram.reduce((sum, bar) => sum + bar.games * value(bar.score), 0);
  };
  const meanScore = sumOf((score) => score) / games;
  const variance = sumOf((score) => (score - meanScore) ** 2) / (games - 1);

  /** The score of the game that comes at this place, from 0, when they are sorted. */
  const scoreAt = (place: number): number => {
    let seen = 0;
    return histogram.find((bar) => (seen += bar.games) > place)?.score ?? 0;
  };
  const extreme = (score: number): Extreme => {
    return { score, seed: seedOf(seed, totals.scores.get(score)?.first ?? 1) };
  };
  const winsBySeat = Array.from({ length: seats }, (_, seat) => totals.winsBySeat.get(seat) ?? 0);

  return {
    games,
    undealt,
    wins,
    capped,
    meanScore,
    standardError: games > 1 ? Math.sqrt(variance / games) : null,
    medianScore: (scoreAt(Math.floor((games - 1) / 2)) + scoreAt(Math.floor(games / 2))) / 2,
    meanMoves: totals.moves / games,
    lowest: extreme(scoreAt(0)),
    highest: extreme(scoreAt(games - 1)),
    histogram,
    ...(seats > 0 && { winsBySeat }),
  };
}
