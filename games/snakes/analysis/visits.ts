import type { Chain } from "./chain";

/**
 * How often a turn starts on each tile before the last, on average.
 *
 * This is Gaussian elimination in the form of Grassmann, Taksar and Heyman. Tiles are taken off the
 * board one by one, and each way into a tile is joined to the ways out of it. Nothing is ever
 * subtracted, so the answer keeps its precision even where a game lasts 10^100 turns.
 */
export function expectedVisits(chain: Chain, lastTile: number): number[] {
  // chances[from][to], among the tiles that are still on the board.
  const chances = Array.from({ length: lastTile }, (_, tile) => {
    const row = new Float64Array(lastTile + 1);
    const ends = chain.get(tile) ?? [];
    for (const end of ends) row[end] = at(row, end) + 1 / ends.length;
    return row;
  });

  const leaving = new Float64Array(lastTile);
  for (const [tile, row] of [...chances.entries()].reverse()) {
    const waysOut = [...row.keys()].filter(
      (to) => at(row, to) > 0 && (to < tile || to === lastTile),
    );
    leaving[tile] = waysOut.reduce((sum, to) => sum + at(row, to), 0);
    for (const earlier of chances.slice(0, tile)) {
      if (at(earlier, tile) === 0) continue;
      const share = at(earlier, tile) / at(leaving, tile);
      for (const to of waysOut) earlier[to] = at(earlier, to) + share * at(row, to);
    }
  }

  // The tiles go back in the opposite order. Each arrival stays for 1 / leaving turns.
  const visits: number[] = [];
  for (let tile = 0; tile < lastTile; tile++) {
    const fromBelow = visits.reduce((sum, count, from) => sum + count * at(chances[from], tile), 0);
    const arrivals = tile === 0 ? 1 : fromBelow;
    visits.push(arrivals > 0 ? arrivals / at(leaving, tile) : 0);
  }
  return visits;
}

function at(row: Float64Array | undefined, tile: number): number {
  return row?.[tile] ?? 0;
}
