import { fail, ok, type Result } from "../../core/result";
import { lookUp, type TypingError } from "../../core/vocabulary";
import type { Order } from "./types";

const VERBS = {
  forward: ["f", "forward", "forwards", "a", "avance", "avancer", "avancez"],
  back: ["b", "back", "backward", "backwards", "r", "recule", "reculer", "reculez"],
  go: ["g", "go", "goto", "v", "va", "aller", "allez"],
  load: ["l", "load", "c", "charge", "charger", "chargez", "ramasse", "ramasser"],
  unload: ["u", "unload", "d", "decharge", "decharger", "dechargez", "depose", "deposer"],
};

// The small words between a verb and its number: "go to 12", "recule à 12", "avance de 3".
const LINKS = { cell: ["to", "a", "en"], distance: ["by", "de"] };

// A word, a separator, or a run of anything else: "f12,l" is "f", "12", ",", "l".
const TOKEN = /[\p{L}\p{M}]+|[,;]|[^\p{L}\p{M}\s,;]+/gu;

interface Token {
  readonly word: string;
  readonly at: number;
}

/** Reads any number of orders. One typing error refuses the whole line. */
export function parseMoves(line: string): Result<Order[], TypingError> {
  const tokens = [...line.matchAll(TOKEN)].map((match) => ({ word: match[0], at: match.index }));
  // Last token first, so that taking the next one is a cheap pop.
  tokens.reverse();
  const orders: Order[] = [];
  for (let verb = tokens.pop(); verb; verb = tokens.pop()) {
    if (verb.word === "," || verb.word === ";") continue;
    const order = readOrder(verb, tokens);
    if (!order.ok) return order;
    orders.push(order.value);
  }
  return ok(orders);
}

/** Reads one order, taking its number from the tokens that are left. */
function readOrder(verb: Token, rest: Token[]): Result<Order, TypingError> {
  const meaning = lookUp(VERBS, verb.word);
  if (!meaning) return fail({ code: "unknownCommand", ...verb });
  const type = readLink(meaning, rest);

  const token = holdsDigit(rest.at(-1)) ? rest.pop() : undefined;
  const number = token && Math.min(Number(token.word), Number.MAX_SAFE_INTEGER);
  if (token && (!/^\d+$/.test(token.word) || (number === 0 && type !== "go"))) {
    return fail({ code: "badNumber", ...token });
  }

  if (type === "forward" || type === "back") return ok({ type, cells: number ?? 1 });
  if (type !== "go") return ok(number === undefined ? { type } : { type, crates: number });
  return number === undefined
    ? fail({ code: "missingNumber", ...verb })
    : ok({ type, cell: number });
}

/** Takes a link that fits the verb. "Back to 12" names a cell, so it is the same as "go 12". */
function readLink(verb: Order["type"], rest: Token[]): Order["type"] {
  // After the crane, "a" is the next order: "l a 3" loads, then goes forward.
  if (verb === "load" || verb === "unload") return verb;
  const link = lookUp(LINKS, rest.at(-1)?.word ?? "");
  if (!link || !holdsDigit(rest.at(-2)) || (link === "distance" && verb === "go")) return verb;
  rest.pop();
  return link === "cell" ? "go" : verb;
}

function holdsDigit(token: Token | undefined): boolean {
  return /\d/.test(token?.word ?? "");
}

/** The shortest command for an order. */
export function formatMove(order: Order): string {
  switch (order.type) {
    case "forward":
      return `f ${order.cells}`;
    case "back":
      return `b ${order.cells}`;
    case "go":
      return `g ${order.cell}`;
    case "load":
    case "unload":
      return `${order.type === "load" ? "l" : "u"} ${order.crates ?? ""}`.trim();
  }
}
