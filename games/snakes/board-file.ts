// Reads a snakes board from a two-column table. A row is either understood or named by its line:
// a board that silently lost or reversed a jump would still play, and nobody would notice.

import { parse } from "csv-parse/sync";
import { fail, ok, type Result } from "../core/result";
import type { Jump } from "./rules/board";
import { fold, lookUp } from "../core/vocabulary";
import { decodeText } from "../core/text";

/** Why a file holds no board. `value` is the text at fault, as it stands in the file. */
export type BoardFileProblem =
  | { readonly code: "notText" | "noJumps" }
  | { readonly code: "tooManyRows"; readonly most: number }
  | {
      readonly code: "openQuote" | "notATile" | "oneValue" | "extraValue" | "unclearHeader";
      readonly line: number;
      readonly value: string;
    };

/** The cells of a row that are not empty, and the line on which the row starts. */
interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** The two ends of a jump. */
type End = keyof Jump;

// Twice what the largest board can use. Stopping there keeps the refusal of junk quick.
const MAX_ROWS = 2000;

// "4", "4.0" or "4,00", but not "1,000", which may be a thousand.
const TILE = /^\d{1,9}(?:[.,](?!000$)0+)?$/;

// The comma comes last, as it is also the decimal mark of files that use the other two.
const SEPARATORS = ["\t", ";", ","];

const COLUMN_NAMES = {
  from: "from start source origin head depart debut depuis origine tete entree".split(" "),
  to: "to end destination target finish tail arrivee fin vers cible queue sortie".split(" "),
};

/** The jumps of a board file. `lines[i]` is the line of the file that holds `jumps[i]`. */
export function parseBoardFile(
  bytes: Uint8Array,
): Result<{ jumps: Jump[]; lines: number[] }, BoardFileProblem> {
  const text = decodeText(bytes);
  if (text.includes("\0")) return fail({ code: "notText" });
  const rows = readRows(text.replace(/\r\n?/g, "\n"));
  if (!rows.ok) return rows;

  const start = tableStart(rows.value);
  const above = rows.value.slice(0, start);
  const first = firstColumn(above);
  if (!first.ok) return first;

  const table = rows.value.slice(start);
  const named = above.some(namesBothEnds);
  const jumps: Jump[] = [];
  for (const row of table) {
    const jump = readJump(named ? withoutNotes(row) : row, first.value);
    if (!jump.ok) return jump;
    jumps.push(jump.value);
  }
  if (jumps.length === 0) return fail({ code: "noJumps" });
  return ok({ jumps, lines: table.map((row) => row.line) });
}

/** The rows that hold something, up to one more than the limit. */
function readRows(text: string): Result<Row[], BoardFileProblem> {
  const [declaration = "", declared] = /^"?sep=([^\n"])[^\n]*/i.exec(text) ?? [];
  // Emptied, not removed, so that the other lines keep their numbers.
  const body = text.slice(declaration.length).replace(/^[ \t,;]+$/gm, "");
  const rows: Row[] = [];
  let lastLine = 0;
  try {
    parse(body, {
      delimiter: declared ?? findSeparator(body),
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      to: MAX_ROWS + 1,
      on_record: (record: string[], { lines }) => {
        const line = lines - (record.join("").split("\n").length - 1);
        rows.push({ line, cells: record.map((cell) => cell.trim()).filter(Boolean) });
        lastLine = lines;
        return record;
      },
    });
  } catch {
    // With the options above, the only fault left is a quote that is never closed.
    const lines = body.split("\n");
    const at = lines.findIndex((line, i) => i >= lastLine && line.includes('"'));
    return fail({ code: "openQuote", line: at + 1, value: lines[at] ?? "" });
  }
  if (rows.length > MAX_ROWS) return fail({ code: "tooManyRows", most: MAX_ROWS });
  return ok(rows.filter((row) => row.cells.length > 0));
}

/** The separator that follows a number on the most lines. A title may hold any of the three. */
function findSeparator(text: string): string {
  const counts = SEPARATORS.map((separator) => {
    return text.match(new RegExp(`^.*?\\d[" ]{0,20}${separator}`, "gm"))?.length ?? 0;
  });
  const most = Math.max(...counts);
  const found = SEPARATORS.find((mark, i) => counts[i] === most && text.includes(mark));
  return found ?? ",";
}

/** The index of the first row below the title and the header, be that row right or wrong. */
function tableStart(rows: readonly Row[]): number {
  const firstJump = rows.findIndex(({ cells }) => cells.length > 1 && TILE.test(cells[0] ?? ""));
  const above = firstJump < 0 ? rows : rows.slice(0, firstJump);
  // A header that names both columns settles it, whatever figures the title holds.
  const header = above.findIndex(namesBothEnds);
  if (header >= 0) return header + 1;
  const suspect = above.findIndex((row) => !row.cells.every(isWording));
  return suspect < 0 ? above.length : suspect;
}

/** Whether a cell holds words, and not a mistyped tile ("1O"), a jump ("4 to 14") or "#REF!". */
function isWording(cell: string): boolean {
  if (/^\d.*\d$|^#(N\/A|\S+[!?])$/m.test(cell)) return false;
  return !/\d/.test(cell) || /\p{L}{3}/u.test(cell);
}

/** Which end of the jump the first column holds, going by the rows above the table. */
function firstColumn(above: readonly Row[]): Result<End, BoardFileProblem> {
  const header = above.findLast((row) => namedEnds(row).length > 1);
  if (!header) return ok("from");
  const ends = namedEnds(header);
  if (namesBothEnds(header)) return ok(ends.indexOf("from") < ends.indexOf("to") ? "from" : "to");
  // Half a header that points the other way may be a real one, or a title with a comma in it.
  if (ends[0] !== "to" && ends[1] !== "from") return ok("from");
  return fail({ code: "unclearHeader", line: header.line, value: header.cells.join(", ") });
}

function namesBothEnds(row: Row): boolean {
  const ends = namedEnds(row);
  return ends.includes("from") && ends.includes("to");
}

/** For each heading in a row, the end that it names, if any. */
function namedEnds({ cells }: Row): (End | undefined)[] {
  // Split again, because a header typed by hand may not use the table's separator.
  const headings = cells
    .join(",")
    .split(/[,;\t]/, 20)
    .map(fold);
  const ends = headings.map((heading) => {
    // "De" and "à" are too common to count unless they stand alone.
    if (heading === "de") return "from";
    const words = heading.split(/\P{L}+/u, 20);
    return words.map((word) => lookUp(COLUMN_NAMES, word)).find(Boolean);
  });
  // Without "de" or the like beside it, "a" is only the first of the columns A and B.
  return ends.map((end, i) => (headings[i] === "a" && ends.includes("from") ? "to" : end));
}

/** Under a header that says which end is which, a column of remarks can mislead nobody. */
function withoutNotes({ line, cells }: Row): Row {
  const figures = cells.filter((cell) => !isWording(cell));
  return { line, cells: figures.length < 2 ? cells.slice(0, 2) : figures };
}

function readJump({ line, cells }: Row, first: End): Result<Jump, BoardFileProblem> {
  const [left = "", right, extra] = cells;
  if (right === undefined) return fail({ code: "oneValue", line, value: left });
  if (extra !== undefined) return fail({ code: "extraValue", line, value: extra });
  const wrong = [left, right].find((cell) => !TILE.test(cell));
  if (wrong !== undefined) return fail({ code: "notATile", line, value: wrong });
  const [a, b] = [Number.parseInt(left), Number.parseInt(right)];
  return ok(first === "from" ? { from: a, to: b } : { from: b, to: a });
}
