// Reads the jumps of one row: by column under a wide header, or else as it is written.

import { ok } from "../../../common/result";
import type { Jump } from "../rules/board";
import type { Header } from "./header";
import { refuse, type Read } from "./problem";
import type { Row } from "./rows";
import { kindAlone, tileIn, type Kind } from "./vocabulary";

/** A jump as its row gives it. */
export interface RowJump extends Jump {
  readonly row: Row;
  readonly kind?: Kind;
  /** What parts its two tiles. With none, an arrow or words say which way it goes. */
  readonly separator?: RegExp;
}

const POINTED = /\s*(?:[-–=]*>|→)\s*|\s+(?:to|à|\uFFFD|vers)\s+/i;
const FROM = /(?<!\p{L})(?:from|de)\s+/iu;

/** What may part the values of a row that has a single cell. The first that it holds is used. */
const SEPARATORS = [/(?<=\S)[-–:](?=\S)|\s+[-–]\s+|\s*:\s+/, /\s+/];

/** What parts the cells of a table. */
export const CELL_BREAK = /[,;\t|]/;

/** The jump of a row, or its two jumps under a header for two tables. */
export function readJumps(row: Row, header?: Header): Read<RowJump[]> {
  if (header && header.names.filter(Boolean).length > 2) return readColumns(row, header);
  const text = row.text.replace(/\s+#\s.*/, "");
  const isPointed = row.cells.length === 1 && POINTED.test(text);
  const separator = row.cells.length > 1 ? CELL_BREAK : SEPARATORS.find((each) => each.test(text));
  let values = row.cells;
  if (isPointed) values = text.replace(FROM, "").replace(POINTED, " ").split(/\s+/);
  else if (row.cells.length === 1) values = separator ? text.split(separator) : [text];

  const [left = "", right, ...remarks] = kindAlone(values[0] ?? "") ? values.slice(1) : values;
  const tiles = readTiles(row, left, right);
  if (!tiles.ok) return tiles;
  const extra = remarks.find((remark) => /\d/.test(remark));
  if (extra) return refuse("extraValue", row, extra);
  const pair = header?.pairs[0];
  const { from, to } = tiles.value;
  const jump = !isPointed && pair && pair.from > pair.to ? { from: to, to: from } : { from, to };
  const kind = pair?.kind ?? values.map(kindAlone).find(Boolean);
  return ok([{ ...jump, row, kind, separator: isPointed ? undefined : separator }]);
}

function readColumns(row: Row, { pairs, names }: Header): Read<RowJump[]> {
  const columns = row.columns.length > 1 ? row.columns : row.text.split(/\s+/);
  const extra = columns.find((cell, i) => !names[i] && /\d/.test(cell));
  if (extra) return refuse("extraValue", row, extra);
  const jumps: RowJump[] = [];
  for (const { from, to, kind = columns.map(kindAlone).find(Boolean) } of pairs) {
    const [left, right] = [columns[from], columns[to]].filter(Boolean);
    // Of two tables side by side, one may be the shorter.
    if (left === undefined) continue;
    const tiles = readTiles(row, left, right);
    if (!tiles.ok) return tiles;
    jumps.push({ ...tiles.value, row, kind });
  }
  return jumps.length > 0 ? ok(jumps) : refuse("unclearLine", row);
}

function readTiles(row: Row, left: string, right: string | undefined): Read<Jump> {
  const [from, to] = [tileIn(left), tileIn(right ?? "")];
  if (right === undefined) return refuse("oneValue", row, left);
  if (from === undefined) return refuse("notATile", row, left);
  return to === undefined ? refuse("notATile", row, right) : ok({ from, to });
}
