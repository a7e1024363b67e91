import { fail, ok, type Result } from "../../../common/result";
import type { TypingError } from "../../core/typing";
import { WordReader, type Token } from "../../core/word-reader";
import * as WORDS from "./order-words";
import type { Order } from "./types";

type Reading = Result<Order, TypingError>;

/** A number, and the word that gave it. It is NaN if that is no whole number. */
interface Count extends Token {
  readonly value: number;
}

const PLACES = {
  garage: { type: "go", cell: 0 },
  warehouse: { type: "go", cell: 0, toWarehouse: true },
} as const satisfies Record<string, Order>;

/** Reads any number of orders, short or in whole words. One typing error refuses the whole line. */
export function parseMoves(line: string): Result<Order[], TypingError> {
  const words = new WordReader(line);
  const orders: Order[] = [];
  for (let first = words.next; first; first = words.next) {
    if (words.take(WORDS.BETWEEN)) continue;
    const order = readOrder(words, first);
    if (!order.ok) return order;
    orders.push(order.value);

    // "Décharge à l'entrepôt" is not "unload here, then go forward to the warehouse".
    const { next } = words;
    if (next && (next.word.normalize().toLowerCase() === "à" || words.take(WORDS.AT_THE))) {
      return fail({ code: "unknownCommand", ...next });
    }
  }
  return ok(orders);
}

/** Whether a word that was refused is one that leads to a place, as "at" and "à" do. */
export function leadsToPlace(word: string): boolean {
  return new WordReader(word).take(["at", "in", "dans", ...WORDS.TO]);
}

function readOrder(words: WordReader, first: Token): Reading {
  const verb = words.read(WORDS.VERBS);
  if (!verb) return fail({ code: "unknownCommand", ...first });
  if (verb === "load" || verb === "unload") return readCrane(words, verb);

  const way = verb === "forward" || verb === "back" ? verb : words.read(WORDS.WAYS);
  // "Back to 12" names a cell, so it is the same as "go 12".
  const isGoingBack = verb === "return" || way === "back";
  const destination = words.attempt(() => readDestination(words, first, isGoingBack));
  if (destination) return destination;
  if (way) return readDistance(words, way);

  const journey = words.attempt(() => readDistanceThenWay(words, verb === "go"));
  if (journey) return journey;
  const cell = verb === "go" ? readNumber(words) : undefined;
  // "Go 3 cells" does not say which way, and does not mean cell 3.
  if (cell && !words.take(WORDS.CELLS)) return goTo(cell);
  return verb === "return" ? ok(PLACES.garage) : fail({ code: "missingNumber", ...first });
}

/** "To 12", "à la case 12", "cell 12", "home", "jusqu'à l'entrepôt". */
function readDestination(
  words: WordReader,
  verb: Token,
  isGoingBack: boolean,
): Reading | undefined {
  const hasTo = words.take(WORDS.TO);
  words.take(WORDS.THE);
  const place = words.read(WORDS.PLACES);
  if (place) return ok(PLACES[place]);
  if (isGoingBack && words.take(WORDS.DEPOT)) return ok(PLACES.garage);
  const hasNoun = words.take(WORDS.CELLS);
  if (hasNoun) words.take(WORDS.NUMBERED);
  const cell = hasTo || hasNoun ? readNumber(words) : undefined;
  if (!cell) return undefined;
  // "Avance à 3 cases" is a distance from somewhere, not cell 3.
  return words.take(WORDS.CELLS) ? fail({ code: "missingNumber", ...verb }) : goTo(cell);
}

/** What follows "forward" or "back": "3", "by 3 cells", "d'une case", or nothing. */
function readDistance(words: WordReader, way: "forward" | "back"): Reading {
  const distance = words.attempt(() => readCells(words));
  return distance ? travel(way, distance.count) : ok({ type: way, cells: 1 });
}

/** "3 cells back". Without its unit, "go 3 back" is two orders, as "g3 b" is. */
function readDistanceThenWay(words: WordReader, needsUnit: boolean): Reading | undefined {
  const distance = readCells(words);
  if (!distance || (needsUnit && !distance.hasUnit)) return undefined;
  const way = words.read(WORDS.WAYS);
  return way && travel(way, distance.count);
}

function readCells(words: WordReader): { count: Count; hasUnit: boolean } | undefined {
  words.take(WORDS.BY);
  const count = readNumber(words);
  if (count) return { count, hasUnit: words.take(WORDS.CELLS) };
  const article = words.next;
  if (!article || !words.take(WORDS.A) || !words.take(WORDS.CELLS)) return undefined;
  return { count: { ...article, value: 1 }, hasUnit: true };
}

/** What follows "load" or "unload": "3", "3 crates", "a crate", "toutes les caisses", or nothing. */
function readCrane(words: WordReader, type: "load" | "unload"): Reading {
  // Alone, "a" is the next order: "l a 3" loads, then goes forward.
  const one = words.attempt(
    () => (words.take(WORDS.A) && words.take(WORDS.CARGO.one)) || undefined,
  );
  if (one) return ok({ type, crates: 1 });
  words.take(WORDS.ALL);
  if (words.take(WORDS.THE_LOAD)) return ok({ type });
  words.take(WORDS.THE);
  const count = readNumber(words);
  const cargo = words.read(WORDS.CARGO);
  if (count) return count.value > 0 ? ok({ type, crates: count.value }) : badNumber(count);
  return ok(cargo === "one" ? { type, crates: 1 } : { type });
}

function readNumber(words: WordReader): Count | undefined {
  const token = words.next;
  if (!token) return undefined;
  const spelt = words.read(WORDS.NUMBERS);
  if (spelt) return { ...token, value: Number(spelt) };
  if (!/\d/.test(token.word)) return undefined;
  words.skip();
  const value = /^\d+$/.test(token.word) ? Number(token.word) : NaN;
  return { ...token, value: Math.min(value, Number.MAX_SAFE_INTEGER) };
}

function travel(type: "forward" | "back", count: Count): Reading {
  return count.value > 0 ? ok({ type, cells: count.value }) : badNumber(count);
}

function goTo(count: Count): Reading {
  return count.value >= 0 ? ok({ type: "go", cell: count.value }) : badNumber(count);
}

function badNumber({ word, at }: Token): Reading {
  return fail({ code: "badNumber", word, at });
}

/** The shortest command for an order. */
export function formatMove(order: Order): string {
  switch (order.type) {
    case "forward":
      return `f ${order.cells}`;
    case "back":
      return `b ${order.cells}`;
    case "go":
      return `g ${order.toWarehouse ? "warehouse" : order.cell}`;
    case "load":
    case "unload":
      return `${order.type === "load" ? "l" : "u"} ${order.crates ?? ""}`.trim();
  }
}
