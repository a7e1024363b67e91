// A program as the set of its fragments: statements that follow each other, with no names and no
// values. A copy keeps nearly all its fragments when it is renamed, reworded, padded or reordered,
// where two people who start from one assignment share few.

import { hashSeed } from "../../common/dice";
import { withoutIdle } from "./idle";
import { headOf, nodesOf, rebuilt, type Tree } from "./tree";

/** The statements in a fragment, counting what opens their block. */
const FRAGMENT_LENGTH = 3;

/**
 * What a program is compared by: the hash of each fragment, with its size in nodes. What a program
 * repeats counts once. It is plain data, with none of the program's names, values or order.
 */
export type Fingerprint = Readonly<Record<number, number>>;

/** One fragment of a program. */
export interface Fragment {
  readonly hash: number;
  readonly size: number;
  /** The lines of its statements, from 0. */
  readonly lines: readonly number[];
}

/** The fingerprint of these fragments. */
export function fingerprintOf(fragments: readonly Fragment[]): Fingerprint {
  return Object.fromEntries(fragments.map(({ hash, size }) => [hash, size]));
}

/** All the fragments of a program. None crosses from one function or branch into another. */
export function fragmentsOf(program: Tree): Fragment[] {
  const tree = rebuilt(withoutIdle(program), turnedOneWay);
  // The editor adds the variables' first values by itself, and sorts them.
  const start = tree.children.filter((statement) => !givesFirstValue(statement));
  const inner = nodesOf(tree).flatMap((node) => (node === tree ? [] : sequencesIn(node)));
  return [start.filter(isInOrder), ...inner].flatMap(fragmentsAlong);
}

/** The blocks of a statement, each after what opens it. An `else` is opened by the test before it. */
function sequencesIn(node: Tree): Tree[][] {
  if (node.kind === "branch") return [];
  const owners = node.kind === "choice" ? node.children : [node];
  return owners.flatMap((owner, index) => {
    const block = owner.children.at(-1);
    if (block?.kind !== "block") return [];
    const isElse = owner.children.length === 1 && index > 0;
    const opener = isElse ? { ...(owners[index - 1] ?? owner), line: owner.line } : owner;
    return [[opener, ...block.children.filter(isInOrder)]];
  });
}

function fragmentsAlong(statements: readonly Tree[]): Fragment[] {
  const starts = statements.slice(0, Math.max(1, statements.length - FRAGMENT_LENGTH + 1));
  return starts.map((_, start) => {
    const some = statements.slice(start, start + FRAGMENT_LENGTH);
    const nodes = some.flatMap(headOf);
    // A name is known by where it first comes in the fragment.
    const names = new Map<string, number>();
    const shapes = nodes.map((node) => {
      if (node.kind !== "name") return shapeOf(node);
      if (!names.has(node.label)) names.set(node.label, names.size);
      return names.get(node.label);
    });
    const size = nodes.filter(
      ({ kind }) => !["block", "branch", "choice", "function"].includes(kind),
    ).length;
    const [hash = 0] = hashSeed(shapes.join(" "));
    return { hash, size, lines: some.map(({ line }) => line) };
  });
}

function shapeOf({ kind, label, children }: Tree): string {
  const isChosen = ["name", "value", "function", "choice", "block"].includes(kind);
  return isChosen ? kind : `${kind}:${label}:${children.length}`;
}

/** Functions and handlers may be written in any order. */
function isInOrder({ kind, children }: Tree): boolean {
  return kind !== "function" && children.at(-1)?.kind !== "function";
}

function givesFirstValue({ kind, children: [, value] }: Tree): boolean {
  const isEmptyList = value?.kind === "operation" && value.children.length === 0;
  return kind === "assign" && (value?.kind === "value" || isEmptyList);
}

/** Swapping two branches turns their test round, so a test is the same as its opposite. */
const OPPOSITES: Readonly<Record<string, string>> = {
  "!=": "==",
  ">=": "<",
  "<=": "<",
  ">": "<",
  "||": "&&",
};
const EITHER_WAY = ["==", "<", "&&", "+", "*"];

function turnedOneWay(node: Tree): Tree {
  if (node.kind !== "operation") return node;
  if (node.label === "!") return node.children[0] ?? node;
  const label = OPPOSITES[node.label] ?? node.label;
  if (!EITHER_WAY.includes(label)) return node;
  const children = node.children.toSorted((one, other) =>
    shapeOf(one) < shapeOf(other) ? -1 : Number(shapeOf(one) > shapeOf(other)),
  );
  return { ...node, label, children };
}
