// Sorts the rows of a board file into tables. Each may have a name, a count and a header above it.

import { ok } from "../../../common/result";
import { isUnknownHeader, mayPointBackwards, readHeader, type Header } from "./header";
import { readJumps, type RowJump } from "./jumps";
import { refuse, type Read } from "./problem";
import type { Row } from "./rows";
import { isWording, kindAlone, tileIn, type Kind } from "./vocabulary";

/** Some jumps, and what the lines above them announce. */
export interface Table {
  /** As in a line that says "Ladders". */
  kind?: Kind;
  /** A row above the jumps that may name their columns, in either order. */
  unknownHeader?: Row;
  /** The lines that give a number and no jump: how many follow, or the size of the board. */
  readonly counts: { readonly row: Row; readonly count: number }[];
  readonly jumps: RowJump[];
}

/** The tables of a file, and the rows that were taken for titles. */
export function readTables(rows: readonly Row[]): Read<{ tables: Table[]; titles: Row[] }> {
  const tables: Table[] = [];
  const titles: Row[] = [];
  const titleRows = rowsAboveFirstHeader(rows);
  let table: Table = { counts: [], jumps: [] };
  let header: Header | undefined;
  // Straight after a header or a jump, a row that is no jump is more likely a mistake than a title.
  let expectsJump = false;

  for (const [i, row] of rows.entries()) {
    const ownHeader = readHeader(row);
    const jumps = readJumps(row, header);
    if (jumps.ok && !ownHeader) {
      table.jumps.push(...jumps.value);
      expectsJump = true;
      continue;
    }
    // Among jumps, a lone number is half of one, unless the file counts its tables.
    const mayCount = i >= titleRows && (!expectsJump || table.counts.length > 0);
    if (table.jumps.length > 0) {
      tables.push(table);
      table = { counts: [], jumps: [] };
    }

    const kind = row.cells.length === 1 || !expectsJump ? kindAlone(row.text) : undefined;
    const count = mayCount || kind ? countIn(row, kind) : undefined;
    if (ownHeader) {
      header = ownHeader;
      table.unknownHeader = undefined;
    } else if (count !== undefined || (kind && !/\d/.test(row.text))) {
      if (count !== undefined) table.counts.push({ row, count });
      table.kind = kind ?? table.kind;
    } else if (i >= titleRows && mayPointBackwards(row)) {
      return refuse("unclearHeader", row);
    } else if (i < titleRows || isTitle(row, expectsJump, tables.length > 0)) {
      titles.push(row);
      table.unknownHeader = i >= titleRows && isUnknownHeader(row) ? row : undefined;
    } else {
      const isSentence = row.cells.every(isWording) && numbersIn(row) > 1;
      return isSentence || jumps.ok ? refuse("unclearLine", row) : jumps;
    }
    expectsJump = ownHeader !== undefined;
  }
  return ok({ tables: [...tables, table], titles });
}

/** A header with no jump above it settles that all above it is a title, whatever figures it holds. */
function rowsAboveFirstHeader(rows: readonly Row[]): number {
  const startsWithTile = ({ cells }: Row): boolean =>
    cells.length > 1
      ? tileIn(cells[0] ?? "") !== undefined
      : /^\d{1,3}\s+\S*\d/.test(cells[0] ?? "");
  const end = rows.findIndex((row) => readHeader(row) || startsWithTile(row) || readJumps(row).ok);
  const row = rows[end];
  return row && readHeader(row) ? end : 0;
}

/** "8", "8 ladders" or "Ladders: 8". */
function countIn(row: Row, kind: Kind | undefined): number | undefined {
  if (kind) return tileIn(/^\D*(\d+)\D*$/.exec(row.text)?.[1] ?? "");
  return row.cells.length === 1 ? tileIn(row.columns[0] ?? "") : undefined;
}

function isTitle(row: Row, expectsJump: boolean, isBelowJumps: boolean): boolean {
  if (expectsJump && row.cells.length > 1) return false;
  if (expectsJump || isBelowJumps) return !/\d/.test(row.text) && row.cells.every(isWording);
  return row.cells.every(isWording) && numbersIn(row) < 2;
}

/** How many numbers in a row could be tiles. Those of "6e B", "2026" or "12/03" could not. */
function numbersIn({ text }: Row): number {
  return text.match(/(?<![\p{L}\d/])\d{1,3}(?![\p{L}\d/])/gu)?.length ?? 0;
}
