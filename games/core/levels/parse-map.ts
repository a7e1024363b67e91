// Reads the map of a level, and checks it against the tiles and sizes that its game declares.

import { fail, ok, type Result } from "../../../common/result";
import { isTrack, symbolOf, type Levels, type Range, type Tile } from "./level";
import type { LevelProblem } from "./problems";

/** A line of a text, with its number from 1. */
export interface NumberedLine {
  readonly text: string;
  readonly line: number;
}

/** The rows of a map, one symbol for each cell, or their first fault. */
export function parseMap(
  levels: Levels,
  lines: readonly NumberedLine[],
): Result<string[], LevelProblem> {
  const rows: NumberedLine[] = [];
  for (const line of lines) {
    const row = parseRow(levels, line);
    if (!row.ok) return row;
    rows.push(row.value);
  }
  const [first] = rows;
  if (!first) return fail({ code: "noMap" });

  const texts = rows.map(({ text }) => text);
  const map = isTrack(levels) ? [texts.join("")] : texts;
  const [width, height] = [map[0]?.length ?? 0, map.length];
  const problem =
    (isTrack(levels) ? undefined : unevenRow(rows)) ??
    (isIn(levels.width, width) && isIn(levels.height, height)
      ? levels.tiles.map((tile) => misusedTile(tile, rows)).find(Boolean)
      : ({ code: "badSize", width, height } as const));
  return problem ? fail({ line: first.line, ...problem }) : ok(map);
}

function parseRow(
  levels: Levels,
  { text, line }: NumberedLine,
): Result<NumberedLine, LevelProblem> {
  let row = "";
  // Word processors turn three dots into one character.
  for (const typed of text.replaceAll("…", "...").replace(/\s/g, "")) {
    const symbol = symbolOf(levels, typed);
    if (!symbol) return fail({ code: "unknownSymbol", word: typed, line });
    row += symbol;
  }
  // One space only sets cells apart. More may have been meant as empty cells.
  return /\s\s/.test(text) ? fail({ code: "blankCells", line }) : ok({ text: row, line });
}

/** The first row whose length is not that of most rows. */
function unevenRow(rows: readonly NumberedLine[]): LevelProblem | undefined {
  const lengths = rows.map(({ text }) => text.length).sort((a, b) => a - b);
  const expected = lengths[lengths.length >> 1] ?? 0;
  const odd = rows.find(({ text }) => text.length !== expected);
  return odd && { code: "unevenRow", cells: odd.text.length, expected, line: odd.line };
}

function misusedTile(tile: Tile, rows: readonly NumberedLine[]): LevelProblem | undefined {
  const cells = rows.flatMap(({ text, line }) => [...text].map((symbol) => ({ symbol, line })));
  const used = cells.filter(({ symbol }) => tile.symbols.includes(symbol));
  const { count = { min: 0, max: cells.length }, place } = tile;
  if (place) {
    const own = cells.at(place === "first" ? 0 : -1);
    const wrong = used.length === 0 ? own : used.find((cell) => cell !== own);
    return wrong && { code: "misplaced", tile, line: wrong.line };
  }
  const extra = used[count.max];
  if (extra) return { code: "tooMany", tile, line: extra.line };
  return used.length < count.min ? { code: "tooFew", tile } : undefined;
}

function isIn({ min, max }: Range, value: number): boolean {
  return value >= min && value <= max;
}
