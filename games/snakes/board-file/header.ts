// Tells a header from a title. Taking one for the other could reverse every jump, so a row counts
// as a header only if it says nothing but which column is which.

import { MAX_CELLS, type Row } from "./rows";
import {
  FOREIGN_ENDS,
  kindIn,
  meaningOf,
  TITLE_WORDS,
  wordsOf,
  type Kind,
  type Meaning,
} from "./vocabulary";

/** The two columns that hold a jump. */
export interface Pair {
  readonly from: number;
  readonly to: number;
  /** As in "snake start". */
  readonly kind?: Kind;
  /** "Head" and "tail" give way to a jump's kind; "top" and "bottom" mean nothing without it. */
  readonly kindDecides: "never" | "ifKnown" | "always";
}

/** What a header says. Two tables side by side make two pairs. */
export interface Header {
  readonly pairs: readonly Pair[];
  /** Whether each column has a name. */
  readonly isNamed: readonly boolean[];
}

/** One cell of a row that may be a header. */
interface Heading {
  readonly column: number;
  readonly text: string;
  /** The first word in it that names an end of a jump. */
  readonly name?: Meaning;
  readonly end?: "from" | "to";
  /** The words in it that we do not know. */
  readonly unknown: readonly string[];
}

const ENDS: Partial<Record<Meaning, "from" | "to">> = {
  ...{ from: "from", head: "from", bottom: "from" },
  ...{ to: "to", tail: "to", top: "to" },
};

/** The header that a row is, if it surely is one. */
export function readHeader(row: Row): Header | undefined {
  // The "(0-99)" of "start (0-99)" only says what a column holds.
  if (/\d/.test(row.text.replace(/\([01] ?- ?\d+\)/g, ""))) return undefined;
  const headings = headingsOf(row);
  const named = headings.filter(({ end }) => end);
  // "End field, start field" is as clear as "end, start".
  const isParallel = named.length === 2 && named[0]?.unknown.join() === named[1]?.unknown.join();
  // "Start here, finish there" cannot mislead either, as it gives the usual order.
  const isUsual = named.map(({ end }) => end).join() === "from,to" && row.cells.length > 1;
  const sure = isParallel || isUsual ? named : named.filter(({ unknown }) => unknown.length === 0);
  const froms = sure.filter(({ end }) => end === "from");
  const tos = sure.filter(({ end }) => end === "to");
  if (froms.length === 0 || froms.length !== tos.length) return undefined;
  if (isSpaced(row) && headings.some(({ unknown }) => unknown.length > 0)) return undefined;
  const pairs = froms.map((from, i) => pairOf(from, tos[i] ?? from));
  return { pairs, isNamed: headings.map(({ text }) => text !== "") };
}

/** Whether a row that is not surely a header could still be one, with its columns the other way. */
export function mayPointBackwards(row: Row): boolean {
  const headings = headingsOf(row).filter(({ text }) => text !== "");
  const ends = headings.map(({ end }) => end);
  if (headings.length < 2 || /(?<![\p{L}\d])\d/u.test(row.text)) return false;
  const [from, to] = [ends.indexOf("from"), ends.indexOf("to")];
  const isHalf = from < 0 || to < 0;
  if (isHalf ? to !== 0 && from !== 1 : from < to) return false;

  const unknown = headings.flatMap((heading) => heading.unknown);
  if (isSpaced(row)) return unknown.length <= (isHalf ? 0 : 2);
  // A sentence has a space after its comma, and several words that its two halves do not share.
  const isSentence =
    /, /.test(row.text) &&
    headings.some((heading) => heading.unknown.length > 1) &&
    new Set(unknown).size === unknown.length;
  return !isSentence;
}

/**
 * Whether a row names two columns in words that we do not know, as "nach,von" and "nach Feld,von
 * Feld" do. "A,B" and "Column1,Column2" only number them, and a title has more to say.
 */
export function isUnknownHeader(row: Row): boolean {
  const [left, right] = headingsOf(row).filter(({ text }) => text !== "");
  if (!left || !right) return false;
  if (isSpaced(row)) return left.end !== "from" && right.end !== "to" && isTwoNames(row.text);
  const hasOneOwnWord = ({ unknown }: Heading, other: Heading): boolean => {
    const own = unknown.filter((word) => !other.unknown.includes(word));
    return own.length === 1 && !/^[a-z]$/.test(own.join());
  };
  return hasOneOwnWord(left, right) && hasOneOwnWord(right, left);
}

/**
 * Whether words with only a space between them name two columns. "Nach Von" and "after before" do,
 * while "Jungle Adventure" and "my board" are titles.
 */
function isTwoNames(text: string): boolean {
  const words = wordsOf(text);
  if (!/^\p{L}{2,} +\p{L}{2,}$/u.test(text.normalize())) return false;
  const isEnd = (word: string): boolean => FOREIGN_ENDS.includes(word) || isEndName(word);
  const fitsTitle = (word: string): boolean =>
    TITLE_WORDS.includes(word) || (meaningOf(word) !== undefined && !isEndName(word));
  return words.every(isEnd) || (text === text.toLowerCase() && !words.some(fitsTitle));
}

function isEndName(word: string): boolean {
  return readHeading(word, 0).end !== undefined;
}

// Split again, because a header typed by hand may not use the table's separator.
const BETWEEN_HEADINGS = /[,;\t|\u2192]|[-=]>/;

/** Whether nothing but spaces parts a row's words. */
function isSpaced({ cells }: Row): boolean {
  return cells.length === 1 && !BETWEEN_HEADINGS.test(cells[0] ?? "");
}

function headingsOf(row: Row): Heading[] {
  const cell = row.cells[0] ?? "";
  let texts = row.columns.slice(0, MAX_CELLS);
  if (isSpaced(row)) texts = spacedHeadings(cell);
  else if (row.cells.length === 1) texts = cell.split(BETWEEN_HEADINGS, MAX_CELLS);

  // "De" and "à" are too common to count unless they stand alone, and "a" may be column A.
  const alone = texts.map((text) => wordsOf(text).join(" "));
  const hasFrom = alone.some(
    (text) => text === "de" || text.split(" ").some((word) => meaningOf(word) === "from"),
  );
  return texts.map((text, column) => {
    if (alone[column] === "de") return readHeading("from", column);
    return readHeading(alone[column] === "a" && hasFrom ? "to" : text.trim(), column);
  });
}

/** The words of "id start tile end tile" that each stand for a column. */
function spacedHeadings(text: string): string[] {
  const words = wordsOf(text);
  if (words.length <= 2) return words;
  return words.filter((word) => !["filler", "snake", "ladder"].includes(meaningOf(word) ?? ""));
}

function readHeading(text: string, column: number): Heading {
  const words = wordsOf(text);
  const name = words.map(meaningOf).find((meaning) => meaning && ENDS[meaning]);
  const unknown = words.filter((word) => !meaningOf(word));
  return { column, text, name, end: name && ENDS[name], unknown };
}

function pairOf(from: Heading, to: Heading): Pair {
  const kind = kindIn(`${from.text} ${to.text}`);
  const pair = { from: from.column, to: to.column, kind };
  if (from.name === "bottom" || to.name === "top") return { ...pair, kindDecides: "always" };
  return { ...pair, kindDecides: from.name === "head" || to.name === "tail" ? "ifKnown" : "never" };
}
