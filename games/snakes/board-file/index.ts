// Reads a snakes board. Each row is a jump, a header, a kind ("Ladders") or a title. Any other is
// refused by its line: a board that lost or reversed a jump would still play, and nobody would notice.

import { fail, ok } from "../../../common/result";
import { decodeText, parseJson } from "../../../common/text";
import type { Jump } from "../rules/board";
import { readHeader, type Header } from "./header";
import { CELL_BREAK, readJumps, type RowJump } from "./jump";
import { refuse, type Read } from "./problem";
import { readRows, type Row } from "./rows";
import { kindAlone, meaningsOf, tileIn, type Kind } from "./vocabulary";

/** What a board file holds. */
export interface BoardFile {
  readonly jumps: Jump[];
  /** `lines[i]` is the line that holds `jumps[i]`. */
  readonly lines: number[];
  /** The lines that were taken for titles. */
  readonly titleLines: number[];
}

/** The jumps of a board file. `kind` is what the file's name says that it holds. */
export function parseBoardFile(bytes: Uint8Array, kind?: Kind): Read<BoardFile> {
  const text = decodeText(bytes);
  if (text.includes("\0") || /^(\{\\rtf|%PDF)/.test(text)) return fail({ code: "notText" });
  if (/^\s*\{\s*"/.test(text) || Array.isArray(parseJson(text))) return fail({ code: "json" });
  const rows = readRows(text);
  const read = rows.ok ? readTable(rows.value, kind) : rows;
  if (!read.ok) return read;

  const { jumps, titles } = read.value;
  if (jumps.length === 0) return fail({ code: "noJumps" });
  const wrong = jumps.find((jump) => jump.kind === (jump.to > jump.from ? "snake" : "ladder"));
  if (wrong) return refuse(wrong.kind === "snake" ? "snakeGoesUp" : "ladderGoesDown", wrong.row);
  return ok({
    jumps: jumps.map(({ from, to }) => ({ from, to })),
    lines: jumps.map(({ row }) => row.line),
    titleLines: titles.map(({ line }) => line),
  });
}

function readTable(rows: Row[], fileKind?: Kind): Read<{ jumps: RowJump[]; titles: Row[] }> {
  const jumps: RowJump[] = [];
  const titles: Row[] = [];
  // A line that says "Snakes" with none that says "Ladders" may be the name of the game.
  const hasSections = new Set(rows.flatMap(({ text }) => kindAlone(text) ?? [])).size > 1;
  let kind = fileKind;
  let header: Header | undefined;
  // The titles since the last jump or header. The next jump shows whether one was a header.
  let above: Row[] = [];

  for (const [i, row] of rows.entries()) {
    const read = readJumps(row, header);
    const ownHeader = read.ok ? undefined : readHeader(row);
    if (read.ok) {
      const unknown = above.findLast((title) => hasCellsOf(title, read.value[0]));
      if (unknown) return refuse("unclearHeader", unknown);
      jumps.push(...read.value.map((jump) => ({ ...jump, kind: jump.kind ?? kind })));
      above = [];
    } else if (ownHeader) {
      header = ownHeader;
      above = [];
    } else if (kindAlone(row.text)) {
      if (hasSections) kind = kindAlone(row.text);
    } else if (jumps.length === 0 && !header && tileIn(row.text) === rows.length - i - 1) {
      // The number of jumps, as a program's input often starts.
      titles.push(row);
    } else if (couldBeJump(row, jumps.length > 0 || header !== undefined)) {
      return /^\d/.test(row.text) || row.cells.length > 1 ? read : refuse("unclearLine", row);
    } else {
      titles.push(row);
      above.push(row);
    }
  }
  return ok({ jumps, titles });
}

/** Whether a line of words is cut into cells as the jump below it is, which makes it a header. */
function hasCellsOf({ text, cells }: Row, jump: RowJump | undefined): boolean {
  if (!jump?.separator) return false;
  if (cells.length > 1 || text.split(CELL_BREAK).filter(Boolean).length === 2) return true;
  return cells[0]?.split(jump.separator).length === 2;
}

const DATE_OR_TIME = /\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}|\d\d:\d\d(:\d\d)?/g;
const LOOSE_NUMBER = /(?<![\p{L}\d])\d{1,3}(?![\p{L}\d])/gu;

/** Whether a row that is no jump could be a spoilt one, such as "4,l4", "14-avr" or "ladder 4". */
function couldBeJump({ text, cells }: Row, isInTable: boolean): boolean {
  if (isInTable) return cells.length > 1 || /\d/.test(text);
  if (!/\d/.test(text)) return false;
  // A title's number follows one of its words, as in "Board 2".
  const numbers = text.replace(DATE_OR_TIME, "").match(LOOSE_NUMBER) ?? [];
  const isNumbered = numbers.length === 1 && /[\p{L}\uFFFD°] \d{1,3}\b/u.test(text);
  const hasOwnWords = /\p{L}{3}/u.test(text) && meaningsOf(text).includes(undefined);
  return !hasOwnWords || (numbers.length > 0 && !isNumbered);
}
