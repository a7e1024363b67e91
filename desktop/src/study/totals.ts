// Games are added up as they end and then forgotten. Only whole numbers are added, so the totals do
// not depend on the order in which games end, nor on how they were shared between threads.

/** How one game ended. */
export interface Outcome {
  /** The game's number in the run, from 1. */
  readonly game: number;
  readonly end: "won" | "lost" | "capped";
  readonly score: number;
  readonly moves: number;
  /** The seat that won, in a game for several players. */
  readonly winner: number | null;
}

/** Some games, added up. It is plain data, so that a thread can send it. */
export interface Totals {
  games: number;
  /** Seeds that dealt no game. They count in nothing else. */
  undealt: number;
  wins: number;
  capped: number;
  moves: number;
  /** For each score, how many games ended on it and the number of the first that did. */
  readonly scores: Map<number, { games: number; first: number }>;
  readonly winsBySeat: Map<number, number>;
}

/** The totals of no games. */
export function noGames(): Totals {
  const counts = { games: 0, undealt: 0, wins: 0, capped: 0, moves: 0 };
  return { ...counts, scores: new Map(), winsBySeat: new Map() };
}

/** Adds one game to the totals. */
export function addOutcome(totals: Totals, { game, end, score, moves, winner }: Outcome): void {
  totals.games++;
  totals.moves += moves;
  if (end === "won") totals.wins++;
  if (end === "capped") totals.capped++;
  addScore(totals, score, 1, game);
  if (winner !== null) addWins(totals, winner, 1);
}

/** Adds other games to the totals. */
export function addTotals(totals: Totals, more: Totals): void {
  for (const field of ["games", "undealt", "wins", "capped", "moves"] as const) {
    totals[field] += more[field];
  }
  for (const [score, { games, first }] of more.scores) addScore(totals, score, games, first);
  for (const [seat, wins] of more.winsBySeat) addWins(totals, seat, wins);
}

function addScore({ scores }: Totals, score: number, games: number, first: number): void {
  const before = scores.get(score) ?? { games: 0, first };
  scores.set(score, { games: before.games + games, first: Math.min(before.first, first) });
}

function addWins({ winsBySeat }: Totals, seat: number, wins: number): void {
  winsBySeat.set(seat, (winsBySeat.get(seat) ?? 0) + wins);
}
