// Figures for tables, where the same number of decimals keeps a column straight.

import { fixed } from "../../../../common/format";
import { padded, paint, widthOf, type Line } from "../../terminal/text";
import type { Language } from "../../../../common/language";

/** How a report may be drawn: `art` is false for a screen reader. */
export interface Look {
  readonly ascii: boolean;
  readonly art: boolean;
}

/** A share from 0 to 1, in percent. */
export function percent(share: number, lang: Language, decimals = 1): string {
  return `${fixed(100 * share, lang, decimals)}${lang === "fr" ? " %" : "%"}`;
}

/** Rows of cells as lined-up columns. The first cell of each row is its label. */
export function table(rows: readonly (readonly string[])[]): Line[] {
  const columnWidth = (column: number): number => {
    return Math.max(...rows.map((row) => widthOf(row[column] ?? ""))) + 3;
  };
  return rows.map(([label = "", ...cells]) => {
    if (cells.length === 0) return label;
    const values = cells.map((cell, i) => padded(cell, columnWidth(i + 1)));
    return [padded(label, columnWidth(0)), paint("strong", values.join("").trimEnd())];
  });
}

/** Rows of cells in columns. Those whose index is in `textColumns` line up left, the others right. */
export function grid(
  rows: readonly (readonly string[])[],
  textColumns: readonly number[],
): string[] {
  const widths = (rows[0] ?? []).map((_, column) => {
    return rows.reduce((widest, row) => Math.max(widest, widthOf(row[column] ?? "")), 0);
  });
  return rows.map((row) => {
    const cells = row.map((cell, column) => {
      const room = " ".repeat((widths[column] ?? 0) - widthOf(cell));
      return textColumns.includes(column) ? cell + room : room + cell;
    });
    return cells.join("  ").trimEnd();
  });
}
