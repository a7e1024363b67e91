// This build needs no Buffer, so it runs in a browser as in Node.
import { stringify } from "csv-stringify/browser/esm/sync";
import { formatNumber } from "./format";
import type { Language } from "./language";
import { withoutDirection } from "./typography";

/** A text, a number, or nothing. */
export type Cell = string | number | undefined;

/** A French spreadsheet writes 12,5, and so expects semicolons between cells. */
const DELIMITER = { en: ",", fr: ";" } as const;

// A spreadsheet set for the other language cuts the row at the other delimiter, whatever the quotes.
// So a formula could start after either one, as well as at the start of the cell.
const BEFORE_FORMULA = /(^[\s"]*|[,;]"*)(?=[=+\-@＝＋－＠])/g;

/** Rows as a CSV file for a spreadsheet in this language. No text in it can become a formula. */
export function makeCsv(rows: readonly (readonly Cell[])[], lang: Language): string {
  return stringify([...rows], {
    // Without this mark, Excel does not read accents as UTF-8.
    bom: true,
    delimiter: DELIMITER[lang],
    record_delimiter: "windows",
    cast: {
      number: (value) => formatNumber(value, lang),
      string: plainCell,
    },
  });
}

/** A text as one line that a spreadsheet shows as it is, and never takes for a formula. */
export function plainCell(text: string): string {
  return withoutDirection(text)
    .replace(/\p{Cc}+/gu, " ")
    .replace(BEFORE_FORMULA, "$1'");
}

/** Whether a CSV file's first cells are these, whichever program saved it last. */
export function startsWithHeader(text: string, cells: readonly string[]): boolean {
  const start = text.slice(0, 1000).replace(/^\ufeff|"/g, "");
  return start.split(/[,;\r\n]/, cells.length).join() === cells.join();
}
