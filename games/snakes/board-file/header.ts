// Reads a header: the names of the columns, of which one must be a start and one an end.

import type { Row } from "./rows";
import { kindIn, meaningsOf, wordsOf, type Kind } from "./vocabulary";

/** The two columns that hold a jump, and its kind if they name it, as "snake start" does. */
export interface Pair {
  readonly from: number;
  readonly to: number;
  readonly kind?: Kind;
}

/** What a header says. Two tables side by side make two pairs. */
export interface Header {
  readonly pairs: readonly Pair[];
  readonly names: readonly string[];
}

/** Names that only number two columns. */
const NUMBERED = /^(a b|x y|(col\p{L}*) ?1 \2 ?2)$/iu;

/** The header that a row is, if every word that names its two ends is known. */
export function readHeader(row: Row): Header | undefined {
  const names = row.cells.length > 1 ? row.columns : row.text.split(/\s*(?:[,;|→]|->)\s*|\s+/);
  if (NUMBERED.test(names.join(" ").trim())) return { pairs: [{ from: 0, to: 1 }], names };
  // The "(0-99)" of "start (0-99)" only says what a column holds.
  if (/\d/.test(row.text.replace(/\([01] ?- ?\d+\)/g, ""))) return undefined;
  // With only spaces between its words, "Road to Rome from Paris" must not pass for a header.
  if (row.cells.length === 1 && names.length > 3) return undefined;

  const columnsOf = (end: string): number[] =>
    names.flatMap((name, column) => (endNamed(name) === end ? [column] : []));
  const [froms, tos] = [columnsOf("from"), columnsOf("to")];
  if (froms.length === 0 || froms.length !== tos.length) return undefined;
  const pairs = froms.map((from, i): Pair => {
    const to = tos[i] ?? from;
    const both = `${names[from]} ${names[to]}`;
    // A snake leads from its head, but the head of a ladder may be either end.
    const hasHead = wordsOf(both).some((word) => ["head", "tete"].includes(word));
    return { from, to, kind: kindIn(both) ?? (hasHead ? "snake" : undefined) };
  });
  return { pairs, names };
}

function endNamed(name: string): string | undefined {
  const meanings = meaningsOf(name).filter((each) => each !== "snake" && each !== "ladder");
  return new Set(meanings).size === 1 ? meanings[0] : undefined;
}
