// The track winds down the picture, row after row, so that all of it is in sight on any screen.

import type { Room } from "../room";

/** A point of the drawing. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A track of `length` cells, folded into rows of `columns`, and the size of its drawing. */
export interface Layout {
  readonly length: number;
  readonly columns: number;
  readonly rows: number;
  readonly width: number;
  readonly height: number;
}

/** The width of a cell, in the drawing's units. */
export const CELL = 100;

/** The height of a row: what stands beside the track, the rails, then the cells' numbers. */
const ROW = 150;

const SIDE = 56;
const TOP = 36;
const BOTTOM = 26;
const RAILS = 98;
const BEND = 78;
const ALONG_A_BEND = [0, 0.15, 0.3, 0.45, 0.5, 0.7, 0.85, 1];

// Past this many pixels to a unit, a short track gains nothing from being folded more.
const LARGE_ENOUGH = 0.75;
const COLUMNS = { fewest: 5, most: 34 };

/** The layout with that many cells to a row. */
export function fold(length: number, columns: number): Layout {
  const rows = Math.ceil(length / columns);
  return {
    length,
    columns,
    rows,
    width: columns * CELL + 2 * SIDE,
    height: rows * ROW + TOP + BOTTOM,
  };
}

/** The layout whose cells come out largest in that room. */
export function bestFold(length: number, room: Room): Layout {
  const scale = ({ width, height }: Layout): number =>
    Math.min(room.width / width, room.height / height, LARGE_ENOUGH);
  let best = fold(length, COLUMNS.fewest);
  for (let columns = COLUMNS.fewest + 1; columns <= Math.min(length, COLUMNS.most); columns++) {
    const layout = fold(length, columns);
    if (scale(layout) >= scale(best)) best = layout;
  }
  return best;
}

/** 1 where the cells' numbers rise to the right, and -1 on the rows that run back. */
export function wayOf({ columns }: Layout, cell: number): number {
  return Math.floor(cell / columns) % 2 === 0 ? 1 : -1;
}

/** The point of the rails at a position, which may lie between two cells. */
export function pointAt(layout: Layout, position: number): Point {
  const { columns } = layout;
  const row = Math.floor(position / columns);
  const along = position - row * columns;
  // Past the last cell of a row comes the bend, which is half an ellipse.
  const angle = Math.PI * Math.max(0, along - (columns - 1));
  const run = SIDE + (Math.min(along, columns - 1) + 0.5) * CELL + BEND * Math.sin(angle);
  return {
    x: wayOf(layout, position) > 0 ? run : layout.width - run,
    y: TOP + RAILS + ROW * (row + (1 - Math.cos(angle)) / 2),
  };
}

/** The cell nearest a point of the drawing. */
export function cellAt(layout: Layout, { x, y }: Point): number {
  const within = (value: number, count: number): number =>
    Math.min(count - 1, Math.max(0, Math.floor(value)));
  const first = within((y - TOP) / ROW, layout.rows) * layout.columns;
  const run = wayOf(layout, first) > 0 ? x : layout.width - x;
  return within(first + within((run - SIDE) / CELL, layout.columns), layout.length);
}

/** The rails from one cell to another, as an SVG path. */
export function railPath(layout: Layout, from: number, to: number): string {
  const [first, last] = [Math.min(from, to), Math.max(from, to)];
  const start = pointAt(layout, first);
  let path = `M${start.x} ${start.y}`;
  for (let cell = first + 1; cell <= last; cell++) {
    const { x, y } = pointAt(layout, cell);
    const sweep = wayOf(layout, cell) > 0 ? 0 : 1;
    path += cell % layout.columns === 0 ? `A${BEND} ${ROW / 2} 0 0 ${sweep} ${x} ${y}` : `H${x}`;
  }
  return path;
}

/** The positions of a journey between which it is as good as straight: its ends, and its bends. */
export function waypoints({ columns, rows }: Layout, from: number, to: number): number[] {
  const bends = Array.from({ length: rows }, (_, row) =>
    ALONG_A_BEND.map((part) => row * columns - 1 + part),
  );
  const met = bends.flat().filter((at) => at > Math.min(from, to) && at < Math.max(from, to));
  return [from, ...(to > from ? met : met.reverse()), to];
}

/** The transform that stands a sprite on a position of the track, or `down` below it. */
export function placeAt(layout: Layout, position: number, down = 0): string {
  const { x, y } = pointAt(layout, position);
  return `translate(${x} ${y + down})`;
}

/** The cell beside this one in the picture: `dx` cells to the right and `dy` rows down. */
export function cellBeside(layout: Layout, cell: number, dx: number, dy: number): number {
  const { x, y } = pointAt(layout, cell);
  return cellAt(layout, { x: x + dx * CELL, y: y + dy * ROW });
}
