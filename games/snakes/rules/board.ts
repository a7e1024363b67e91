/** The faces of the die. */
export const DIE_FACES = 6;

/** One square of the board. `destination` is 0 when it has no snake or ladder. */
export interface Tile {
  readonly number: number;
  readonly hasJump: boolean;
  readonly destination: number;
}

/** The tiles, from 0 to the last. */
export interface Board {
  readonly tiles: readonly Tile[];
}

/** A ladder if it leads up, a snake if it leads down. */
export interface Jump {
  readonly from: number;
  readonly to: number;
}

/** The short description from which a board is built. */
export interface BoardPlan {
  readonly lastTile: number;
  readonly jumps: readonly Jump[];
}

/** What a roll that goes past the last tile does. */
export type Finish = "bounce" | "mirror" | "exact" | "reach";

/** Builds the tiles of a plan. */
export function buildBoard({ lastTile, jumps }: BoardPlan): Board {
  const destinations = new Map(jumps.map(({ from, to }) => [from, to]));
  const tiles = Array.from({ length: lastTile + 1 }, (_, number): Tile => {
    return {
      number,
      hasJump: destinations.has(number),
      destination: destinations.get(number) ?? 0,
    };
  });
  return { tiles };
}

/** The number of the tile that wins. */
export function lastTileOf(board: Board): number {
  return board.tiles.length - 1;
}

/** Where a roll leads: the tile `reached` by counting, and the `end` of its snake or ladder. */
export function followRoll(
  board: Board,
  finish: Finish,
  from: number,
  roll: number,
): { reached: number; end: number } {
  const last = lastTileOf(board);
  const total = from + roll;
  // A player who stays put reaches no tile, so takes no jump.
  if (total > last && finish === "exact") return { reached: from, end: from };
  const reached = total <= last ? total : overshoot(finish, last, total);
  const tile = board.tiles[reached];
  return { reached, end: tile?.hasJump ? tile.destination : reached };
}

function overshoot(finish: Finish, last: number, total: number): number {
  if (finish === "bounce") return 2 * last + 1 - total;
  return finish === "mirror" ? 2 * last - total : last;
}
