// Reads a snakes board as people write one. A row is either understood or named by its line:
// a board that silently lost or reversed a jump would still play, and nobody would notice.

import { fail, ok } from "../../../common/result";
import { decodeText, parseJson } from "../../../common/text";
import type { Jump } from "../rules/board";
import type { RowJump } from "./jumps";
import { refuse, type Read } from "./problem";
import { readRows, type Row } from "./rows";
import { readTables, type Table } from "./tables";
import type { Kind } from "./vocabulary";

/** What a board file holds. */
export interface BoardFile {
  readonly jumps: Jump[];
  /** `lines[i]` is the line that holds `jumps[i]`. */
  readonly lines: number[];
  /** The lines that were taken for titles, though they hold a number, two words or several cells. */
  readonly titleLines: number[];
}

/** What is known of a file before it is read. */
export interface Expected {
  /** A line may give this number, as the size of the board. */
  readonly lastTile?: number;
  /** What its name says that it holds. */
  readonly kind?: Kind;
}

/** The jumps of a board file. */
export function parseBoardFile(bytes: Uint8Array, expected: Expected = {}): Read<BoardFile> {
  const text = decodeText(bytes);
  if (text.includes("\0") || /^(\{\\rtf|%PDF)/.test(text)) return fail({ code: "notText" });
  if (/^\s*\{\s*"/.test(text) || Array.isArray(parseJson(text))) return fail({ code: "json" });
  const rows = readRows(text);
  const read = rows.ok ? readTables(rows.value) : rows;
  if (!read.ok) return read;

  const { tables, titles } = read.value;
  const jumps: Jump[] = [];
  const lines: number[] = [];
  for (const table of tables) {
    const counted = checkCounts(table, expected.lastTile);
    if (!counted.ok) return counted;
    // "Snakes" above the only table, which goes both ways, is the name of the game.
    const isTitle = tables.filter(holdsJumps).length === 1 && goesBothWays(table.jumps);
    const kind = isTitle
      ? undefined
      : (table.kind ?? (tables.length === 1 ? expected.kind : undefined));
    for (const found of table.jumps) {
      // Under columns with unknown names, only its kind or its arrow shows which way a jump goes.
      const header = (found.kind ?? kind ?? found.isPointed) ? undefined : table.unknownHeader;
      if (header && mayHead(header, found.row)) return refuse("unclearHeader", header);
      const jump = orient(found, found.kind ?? kind);
      if (!jump.ok) return jump;
      jumps.push(jump.value);
      lines.push(found.row.line);
    }
  }
  if (jumps.length === 0) return fail({ code: "noJumps" });
  const doubtful = titles.filter(
    ({ text, cells }) => cells.length > 1 || /\d|^\S+ +\S+$/.test(text),
  );
  return ok({ jumps, lines, titleLines: doubtful.map(({ line }) => line) });
}

/** Three names above two columns are rather those of the authors. */
function mayHead(header: Row, row: Row): boolean {
  return header.cells.length <= Math.max(2, row.cells.length);
}

function holdsJumps({ jumps }: Table): boolean {
  return jumps.length > 0;
}

function goesUp({ from, to }: Jump): boolean {
  return to > from;
}

function goesBothWays(jumps: readonly Jump[]): boolean {
  return jumps.some(goesUp) && !jumps.every(goesUp);
}

/** A number alone on its line must be explained, or it could be half a jump. */
function checkCounts({ counts, jumps }: Table, lastTile: number | undefined): Read<undefined> {
  const found = jumps.length;
  for (const [i, { row, count }] of counts.entries()) {
    const isSize = count === lastTile && row.line <= 2 && found > 0;
    const isCount = i === counts.length - 1 ? count === found : count === 0;
    if (isSize || isCount) continue;
    if (found === 0) return refuse("oneValue", row);
    return fail({ code: "wrongCount", line: row.line, value: row.text, found });
  }
  const [first, ...rest] = jumps;
  return first && counts.length === 0 && countsBothKinds(first, rest)
    ? refuse("unclearCounts", first.row)
    : ok(undefined);
}

/** Whether a first line such as "2 3" could be saying that 2 of one kind follow, then 3 of the other. */
function countsBothKinds({ from, to, row }: RowJump, rest: readonly Jump[]): boolean {
  if (!/^\d+ +\d+$/.test(row.text) || from + to !== rest.length || !rest[0]) return false;
  const firstGoesUp = goesUp(rest[0]);
  return rest.every((jump, i) => goesUp(jump) === (i < from ? firstGoesUp : !firstGoesUp));
}

/** The jump, the way round that its kind asks for if the header leaves that open. */
function orient(jump: RowJump, kind: Kind | undefined): Read<Jump> {
  const { from, to, row, kindDecides = "never" } = jump;
  if (!kind) return kindDecides === "always" ? refuse("kindNeeded", row) : ok({ from, to });
  if (from === to || goesUp(jump) === (kind === "ladder")) return ok({ from, to });
  if (kindDecides !== "never") return ok({ from: to, to: from });
  return refuse(kind === "snake" ? "snakeGoesUp" : "ladderGoesDown", row);
}
