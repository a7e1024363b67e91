// What an editor does to a map. Each change gives a new one, or the same if it changes nothing.

import { tileOf, type Level, type Levels } from "./level";

/** A cell of a map. 0, 0 is the top left corner. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** The level with a symbol on a cell. A piece that is alone of its kind moves there. */
export function withSymbol(levels: Levels, level: Level, { x, y }: Cell, symbol: string): Level {
  const old = level.rows[y]?.[x];
  const tile = tileOf(levels, symbol);
  if (old === undefined || old === symbol || tile.place || tileOf(levels, old).place) return level;
  const rows = level.rows.map((row) =>
    tile.count?.max === 1 ? row.replaceAll(symbol, levels.tiles[0].symbols) : row,
  );
  const row = rows[y] ?? "";
  return { ...level, rows: rows.with(y, row.slice(0, x) + symbol + row.slice(x + 1)) };
}

/** The level cut or widened at the right and the bottom. The tiles that have a place keep it. */
export function withSize(levels: Levels, level: Level, width: number, height: number): Level {
  const empty = levels.tiles[0].symbols;
  const cells = Array.from({ length: width * height }, (_, i) => {
    const symbol = level.rows[Math.floor(i / width)]?.[i % width] ?? empty;
    return tileOf(levels, symbol).place ? empty : symbol;
  });
  for (const { place, symbols } of levels.tiles) {
    if (place) cells[place === "first" ? 0 : cells.length - 1] = symbols;
  }
  const rows = Array.from({ length: height }, (_, y) =>
    cells.slice(y * width, (y + 1) * width).join(""),
  );
  return { ...level, rows };
}

/** A level with nothing drawn or written on it, and the size and numbers of another. */
export function emptied(levels: Levels, { rows, numbers }: Level): Level {
  const blank = { title: {}, idea: {}, numbers, rows: [] };
  return withSize(levels, blank, rows[0]?.length ?? 0, rows.length);
}
