// Where things lie on a board. One unit is one tile, and y grows downwards.

import type { Jump } from "../../../../games/snakes/rules/board";
import type { Room } from "../room";

/** A place on the board. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The shape of a board, whose path winds to and fro from the bottom left corner. */
export interface Grid {
  readonly lastTile: number;
  readonly columns: number;
  readonly rows: number;
  /** Whether tile 0 waits below the rows, so that tiles 1 to the last fill them exactly. */
  readonly startsBelow: boolean;
}

/** People design boards of about a hundred tiles in rows of ten. */
const USUAL = { columns: 10, fewestTiles: 60, mostTiles: 140 };

/** The grid for a board of any size: about square. */
export function gridOf(lastTile: number): Grid {
  const isUsual = lastTile >= USUAL.fewestTiles && lastTile <= USUAL.mostTiles;
  const columns = isUsual ? USUAL.columns : Math.round(Math.sqrt(lastTile + 1));
  const rows = Math.ceil((lastTile + 1) / columns);
  return { lastTile, columns, rows, startsBelow: lastTile % columns === 0 };
}

/** The middle of a tile. */
export function centreOf({ columns, rows, startsBelow }: Grid, tile: number): Point {
  if (startsBelow && tile === 0) return { x: 0.5, y: rows - 0.5 };
  const step = startsBelow ? tile - 1 : tile;
  const row = Math.floor(step / columns);
  const column = row % 2 === 0 ? step % columns : columns - 1 - (step % columns);
  return { x: column + 0.5, y: rows - row - (startsBelow ? 1.5 : 0.5) };
}

const POINTS_PER_TILE = 10;

/** Where things stand on a tile: a little off its middle, to leave its number in sight. */
export function spotOf(grid: Grid, tile: number): Point {
  const { x, y } = centreOf(grid, tile);
  return { x: x + 0.13, y: y + 0.06 };
}

/** Where each player stands. Those who share a tile make a ring, so that none is hidden. */
export function pawnSpots(grid: Grid, tiles: readonly number[]): Point[] {
  return tiles.map((tile, player) => {
    const sharing = tiles.flatMap((other, seat) => (other === tile ? [seat] : []));
    if (sharing.length === 1) return spotOf(grid, tile);
    const { x, y } = centreOf(grid, tile);
    const angle = (2 * Math.PI * sharing.indexOf(player)) / sharing.length;
    return { x: x - 0.28 * Math.cos(angle), y: y - 0.1 - 0.24 * Math.sin(angle) };
  });
}

/** The way along a jump, from its start to its end: straight up a ladder, winding down a snake. */
export function wayOf(grid: Grid, { from, to }: Jump, mostPoints: number): Point[] {
  const [start, end] = [spotOf(grid, from), spotOf(grid, to)];
  if (to > from) return [start, end];
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const length = Math.hypot(dx, dy);
  const steps = Math.min(mostPoints, Math.ceil((length + 1) * POINTS_PER_TILE));
  const bends = Math.min(Math.floor(steps / 5), Math.round(length * 0.8) + 1);
  const side = from % 2 === 0 ? 1 : -1;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const part = step / steps;
    const sway = (side * Math.min(0.26, length / 7) * Math.sin(part * bends * Math.PI)) / length;
    return { x: start.x + dx * part - dy * sway, y: start.y + dy * part + dx * sway };
  });
}

/** How the board is shown: a tile's size, and where its corner goes, in pixels. */
export interface Camera extends Point {
  readonly tile: number;
}

/** The width of the board's frame, in tiles. */
export const RIM = 0.14;

// Below the first size the numbers cannot be read, so the board is shown in part, at the second.
const SMALLEST_TILE = 22;
const CLOSE_TILE = 44;

function fittingTile({ columns, rows }: Grid, { width, height }: Room): number {
  return Math.min(width / (columns + 2 * RIM), height / (rows + 2 * RIM));
}

/** Whether a board has too many tiles to be read whole in this room. */
export function isHuge(grid: Grid, room: Room): boolean {
  return fittingTile(grid, room) < SMALLEST_TILE;
}

/** Shows the whole board, or else the part around a tile. */
export function cameraOn(grid: Grid, room: Room, followed?: number): Camera {
  const tile = followed === undefined ? fittingTile(grid, room) : CLOSE_TILE;
  const { x, y } = centreOf(grid, followed ?? 0);
  const place = (space: number, tiles: number, at: number): number => {
    const spare = space - tiles * tile;
    const rim = RIM * tile;
    if (spare >= 2 * rim - 1) return spare / 2;
    return Math.min(rim, Math.max(spare - rim, space / 2 - at * tile));
  };
  return { tile, x: place(room.width, grid.columns, x), y: place(room.height, grid.rows, y) };
}
