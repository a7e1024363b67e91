// Splits the text of a board file into rows and cells.

import { dsvFormat } from "d3-dsv";
import { fail, ok } from "../../../common/result";
import { refuse, type Read } from "./problem";

/** A row that holds something. */
export interface Row {
  /** The line on which it starts, as an editor counts them. */
  readonly line: number;
  /** Every cell, so that an index is a column. */
  readonly columns: readonly string[];
  /** The cells that are not empty. */
  readonly cells: readonly string[];
  /** Those cells, with their separator between them. */
  readonly text: string;
}

// Twice what the largest board can use. Stopping there keeps the refusal of junk quick.
const MAX_ROWS = 2000;

/** The most characters in the cells of one row. */
export const MAX_ROW_LENGTH = 1000;

// The comma comes last, as it is also the decimal mark of files that use the others.
const SEPARATORS = ["\t", ";", "|", ","];

/** The rows of a text. A line with no separator is one cell, whatever spaces or arrows it holds. */
export function readRows(text: string): Read<Row[]> {
  const [declaration = "", declared] = /^"?sep=([^\n\r"])[^\n\r]*/i.exec(text) ?? [];
  const body = text.slice(declaration.length).replace(/\r\n?/g, "\n");
  const separator = declared ?? findSeparator(body);
  // A last row is added, which a quote that is never closed would swallow.
  const records = dsvFormat(separator).parseRows(`${body}\n.`);
  const isQuoteOpen = records.at(-1)?.join("") !== ".";

  const rows: Row[] = [];
  let line = 1;
  for (const record of records.slice(0, -1)) {
    const written = record.join(separator);
    // A spreadsheet saves an empty row as its separators, and Markdown rules its tables.
    if (/[^\s,;|:=_*-]/.test(record.join(""))) {
      const columns = record.map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
      const cells = columns.filter(Boolean);
      const row = { line, columns, cells, text: cells.join(separator) };
      if (row.cells.join(" ").length > MAX_ROW_LENGTH) return refuse("tooLong", row);
      if (row.cells.length > 0) rows.push(row);
    }
    if (rows.length > MAX_ROWS) return fail({ code: "tooManyRows", most: MAX_ROWS });
    line += written.split("\n").length;
  }
  if (isQuoteOpen) return refuse("openQuote", { line, text: body.split("\n")[line - 1] ?? "" });
  return ok(rows);
}

/** The separator that follows a number on the most lines. A title may hold any of them. */
function findSeparator(text: string): string {
  const counts = SEPARATORS.map((separator) => {
    return text.match(new RegExp(`^.*?\\d[" ]{0,20}[${separator}]`, "gm"))?.length ?? 0;
  });
  const most = Math.max(...counts);
  return SEPARATORS.find((mark, i) => counts[i] === most && text.includes(mark)) ?? ",";
}
