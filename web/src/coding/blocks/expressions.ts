// The Python of the blocks that give a value.

import type { SavedBlock } from "./saved";

/** How tightly each kind of expression holds together, the loosest first. */
export const BINDS = {
  any: 0,
  or: 1,
  and: 2,
  not: 3,
  compare: 4,
  sum: 5,
  product: 6,
  power: 7,
  atom: 8,
};

/** Some Python, and how tightly it holds together. */
export type Expression = readonly [code: string, binds: number];

/** What a block's Python is made from. */
export interface Parts {
  readonly block: SavedBlock;
  field(name: string): string;
  /** The Python in a socket, in brackets if it binds less than this. */
  value(socket: string, binds?: number): string;
  /** The name of the variable that the block shows. */
  variable(): string;
  /** A name of the pupil's, as Python can write it. */
  named(name: string, kind: "variable" | "function"): string;
  imports(module: string): void;
}

const OPERATORS: Readonly<Record<string, readonly [sign: string, binds: number]>> = {
  OR: ["or", BINDS.or],
  AND: ["and", BINDS.and],
  EQ: ["==", BINDS.compare],
  NEQ: ["!=", BINDS.compare],
  LT: ["<", BINDS.compare],
  LTE: ["<=", BINDS.compare],
  GT: [">", BINDS.compare],
  GTE: [">=", BINDS.compare],
  ADD: ["+", BINDS.sum],
  MINUS: ["-", BINDS.sum],
  MULTIPLY: ["*", BINDS.product],
  DIVIDE: ["/", BINDS.product],
  POWER: ["**", BINDS.power],
};

function operation({ field, value }: Parts): Expression {
  const operator = OPERATORS[field("OP")];
  if (!operator) throw new TypeError(`There is no operator ${field("OP")}.`);
  const [sign, binds] = operator;
  // Python reads a < b < c and a ** b ** c in ways of its own.
  const left = binds === BINDS.compare || binds === BINDS.power ? binds + 1 : binds;
  return [`${value("A", left)} ${sign} ${value("B", binds + 1)}`, binds];
}

const atom = (code: string): Expression => [code, BINDS.atom];

// Blockly would draw as many sockets as a damaged file asks for, however long that took.
const MAX_SOCKETS = 1000;

/** How many items or cases a block says that it has. It throws if that cannot be. */
export function countOf(count = 0): number {
  if (!Number.isInteger(count) || count > MAX_SOCKETS)
    throw new RangeError(`No block has ${count} sockets.`);
  return count;
}

/** The call of a function of the pupil's. */
export function ownCall({ block: { extraState }, value, named }: Parts): string {
  const values = ((extraState.params ?? []) as string[]).map((_, i) => value(`ARG${i}`));
  return `${named(extraState.name, "function")}(${values.join(", ")})`;
}

/** By the block's type. */
export const EXPRESSIONS: Readonly<Record<string, (parts: Parts) => Expression>> = {
  logic_compare: operation,
  logic_operation: operation,
  math_arithmetic: operation,
  logic_negate: ({ value }) => [`not ${value("BOOL", BINDS.not)}`, BINDS.not],
  logic_boolean: ({ field }) => atom(field("BOOL") === "TRUE" ? "True" : "False"),
  math_number({ field }) {
    const number = Number(field("NUM"));
    const code = Number.isFinite(number) ? String(number) : `float("${number}")`;
    return [code, number < 0 ? BINDS.product : BINDS.atom];
  },
  math_random_int({ value, imports }) {
    imports("random");
    return atom(`random.randint(${value("FROM")}, ${value("TO")})`);
  },
  text: ({ field }) => atom(JSON.stringify(field("TEXT"))),
  variables_get: ({ variable }) => atom(variable()),
  lists_create_with({ block, value }) {
    const length = countOf(block.extraState?.itemCount);
    return atom(`[${Array.from({ length }, (_, i) => value(`ADD${i}`)).join(", ")}]`);
  },
  lists_length: ({ value }) => atom(`len(${value("VALUE")})`),
  lists_isEmpty: ({ value }) => [`len(${value("VALUE")}) == 0`, BINDS.compare],
  list_item: ({ value }) => atom(`${value("LIST", BINDS.atom)}[${value("INDEX")}]`),
  list_random({ value, imports }) {
    imports("random");
    return atom(`random.choice(${value("LIST")})`);
  },
  procedures_callreturn: (parts) => atom(ownCall(parts)),
};
