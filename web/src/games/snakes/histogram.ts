/** The games that last from `first` to `last` turns, as a share of all games. */
export interface Bar {
  readonly first: number;
  readonly last: number;
  readonly share: number;
  /** The share of games that last `last` turns or fewer. */
  readonly soFar: number;
}

const MOST_BARS = 60;

/** The chart ends where this share of games has. */
const CHARTED_SHARE = 0.99;

/** Bars of equal width, from the chance of each length: `distribution[t]` is that of t turns. */
export function barsOf(distribution: readonly number[]): Bar[] {
  let sum = 0;
  const totals = distribution.map((chance) => (sum += chance));
  const reached = totals.findIndex((total) => total >= CHARTED_SHARE);
  const longest = reached < 0 ? totals.length - 1 : reached;
  const width = Math.ceil(longest / MOST_BARS);
  return Array.from({ length: Math.ceil(longest / width) }, (_, i) => {
    const last = Math.min((i + 1) * width, totals.length - 1);
    const soFar = totals[last] ?? 0;
    return { first: i * width + 1, last, share: soFar - (totals[i * width] ?? 0), soFar };
  });
}
