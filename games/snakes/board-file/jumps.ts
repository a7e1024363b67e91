// Reads the jumps of one row: by column under a wide header, or else as it is written.

import { ok } from "../../../common/result";
import type { Jump } from "../rules/board";
import type { Header, Pair } from "./header";
import { refuse, type Read } from "./problem";
import type { Row } from "./rows";
import { isWording, kindAlone, kindIn, meaningOf, tileIn, wordsOf, type Kind } from "./vocabulary";

/** A jump as its row gives it, before it is checked against its kind. */
export interface RowJump extends Jump {
  readonly row: Row;
  readonly kind?: Kind;
  readonly kindDecides?: Pair["kindDecides"];
  /** Whether its own arrow or words say which way it goes. */
  readonly isPointed?: boolean;
}

/** Two tiles from left to right, and which way the row's own arrow or words point, if any. */
interface Phrase {
  readonly tiles: readonly [number, number];
  readonly points?: "right" | "left";
  readonly kind?: Kind;
}

const TWO_NUMBERS = /^(\D*)(\d{1,9})(?:\.0{1,2})?([^\d.]+)(?!000)(\d{1,9})(?:\.0{1,2})?(\D*)$/;
const DASHES = "-–—=";
const RIGHT_ARROW = new RegExp(`^(?:[${DASHES}]*>|[→⇒➔➜⟶↗↘])$`);
const LEFT_ARROW = new RegExp(`^(?:<[${DASHES}]+|[←⇐⟵])$`);
const NO_ARROW = new RegExp(`^[${DASHES}:]*$`);

/** Stands between the cells of a row, once they are put together again. */
const CELL_BREAK = " ; ";

/** No jump takes more characters to write. */
const MAX_PHRASE = 300;

/** The jumps of a row. There can be several: "4 -> 14, 17 -> 7". */
export function readJumps(row: Row, header?: Header): Read<RowJump[]> {
  const isWide = header && header.isNamed.filter(Boolean).length > 2;
  if (isWide) return readColumns(row, header);

  const pair = header?.pairs[0];
  const phrases = readPhrases(row.cells) ?? (header && readPhrases(withoutNotes(row.cells)));
  if (!phrases) return explain(row, header ? withoutNotes(row.cells) : row.cells);
  const rowKind = row.cells.map(kindAlone).find(Boolean) ?? pair?.kind;
  return ok(
    phrases.map(({ tiles: [left, right], points, kind = rowKind }) => {
      const isReversed = points ? points === "left" : pair !== undefined && pair.from > pair.to;
      const [from, to] = isReversed ? [right, left] : [left, right];
      const kindDecides = points ? "never" : pair?.kindDecides;
      return { from, to, row, kind, kindDecides, isPointed: points !== undefined };
    }),
  );
}

function readColumns(row: Row, { pairs, isNamed }: Header): Read<RowJump[]> {
  const columns = row.columns.length > 1 ? row.columns : row.text.split(/\s+/);
  const stray = columns.find((cell, i) => !isNamed[i] && !isWording(cell));
  if (stray !== undefined) return refuse("extraValue", row, stray);

  const rowKind = columns.map((cell) => kindAlone(cell) ?? kindOfLetter(cell)).find(Boolean);
  const jumps: RowJump[] = [];
  for (const pair of pairs) {
    const cells = [columns[pair.from] ?? "", columns[pair.to] ?? ""];
    const [from, to] = cells.map(tileIn);
    if (from !== undefined && to !== undefined) {
      jumps.push({ ...pair, from, to, row, kind: pair.kind ?? rowKind });
    } else if (cells.some(Boolean)) {
      // Of two tables side by side, one may be the shorter: only then are both cells empty.
      return explain(row, cells.filter(Boolean));
    }
  }
  return jumps.length > 0 ? ok(jumps) : refuse("unclearLine", row);
}

/** Under a header that says which end is which, remarks can mislead nobody. */
function withoutNotes(cells: readonly string[]): readonly string[] {
  const figures = cells.filter((cell) => !isWording(cell));
  return figures.length < 2 ? cells.slice(0, 2) : figures;
}

function readPhrases(cells: readonly string[]): Phrase[] | undefined {
  const whole = readPhrase(cells.map((cell) => tileIn(cell) ?? cell).join(CELL_BREAK));
  if (whole) return [whole];
  const each = cells.map(readPhrase).filter((phrase) => phrase !== undefined);
  if (each.length < cells.length) return undefined;
  // In "Ladders: 4-14, 9-31" the word holds for both.
  let kind: Kind | undefined;
  return each.map((phrase) => ({ ...phrase, kind: (kind = phrase.kind ?? kind) }));
}

/** "4 14", "4 -> 14", "ladder from 4 to 14", "de la case 4 à la case 14 (super !)". */
function readPhrase(text: string): Phrase | undefined {
  const match = text.length <= MAX_PHRASE ? TWO_NUMBERS.exec(text) : null;
  if (!match) return undefined;
  const [, before = "", left, between = "", right, after = ""] = match;
  // What touches a number makes it no tile: "-3", "1O", "l4", and the decimal comma of "14,5".
  if (/[^\s([{:]$/.test(before) || /^[^\s)\]},;.]/.test(after) || before.includes("#"))
    return undefined;
  if (/^\p{L}|\p{L}$|^,$|\s[-–−]$/u.test(between)) return undefined;

  const [first, second] = [endNamedIn(before), endNamedIn(between)];
  const sign = between.replace(/[\p{L}\p{M}\uFFFD\s,;'\u2019]/gu, "");
  const isArrow = RIGHT_ARROW.test(sign) || LEFT_ARROW.test(sign);
  if (!first || !second || !(isArrow || NO_ARROW.test(sign))) return undefined;
  const goesRight = RIGHT_ARROW.test(sign) || first === "from" || second === "to";
  const goesLeft = LEFT_ARROW.test(sign) || first === "to" || second === "from";
  if (goesRight && goesLeft) return undefined;
  return {
    tiles: [Number(left), Number(right)],
    points: goesRight ? "right" : goesLeft ? "left" : undefined,
    kind: kindIn(before) ?? kindOfLetter(before) ?? kindAlone(after),
  };
}

/** Which end the words before a tile name. Undefined if one of them has no place in a jump. */
function endNamedIn(text: string): "from" | "to" | "neither" | undefined {
  const meanings = wordsOf(text).map((word) => {
    return word === "a" ? "to" : (meaningOf(word) ?? kindOfLetter(word));
  });
  const allowed = ["from", "to", "filler", "snake", "ladder"];
  if (!meanings.every((meaning) => allowed.includes(meaning ?? ""))) return undefined;
  return meanings.findLast((meaning) => meaning === "from" || meaning === "to") ?? "neither";
}

/** "S" for a snake or serpent, "L" or "E" for a ladder or échelle. */
function kindOfLetter(text: string): Kind | undefined {
  const letters = wordsOf(text).join(" ");
  if (letters === "s") return "snake";
  return letters === "l" || letters === "e" ? "ladder" : undefined;
}

/** Points at what keeps these cells from being a jump. */
function explain(row: Row, cells: readonly string[]): Read<never> {
  const values = cells.length === 1 ? (cells[0] ?? "").split(/\s+/, 4) : cells;
  const [left = "", right, ...others] = values;
  if (right === undefined) return refuse("oneValue", row, left);
  const wrong = [left, right].find((value) => tileIn(value) === undefined);
  if (wrong === undefined)
    return refuse("extraValue", row, others.find((value) => /\d/.test(value)) ?? others[0]);
  const isSentence = values.length > 2 && tileIn(left) === undefined && /\d\D+\d/.test(row.text);
  return isSentence ? refuse("unclearLine", row) : refuse("notATile", row, wrong);
}
