// The Daleks never lose ground, and the Doctor keeps his distance only by running toward a wall.
// So every walk ends, with the wave cleared or the Doctor cornered, and there are often few enough
// walks to try them all.

import TinyQueue from "tinyqueue";
import type { Judge } from "./judge";
import { safeActions } from "./safety";
import { ROOT, WAIT, ZAP, type Action, type Node, type Tree } from "./tree";

/** What to do, and what it leads to. It is "open" if the search found no way to end it alive. */
export interface Plan {
  readonly actions: readonly Action[];
  readonly ending: "cleared" | "teleport" | "open";
}

/** A position that waits to be tried, with its trouble in 256ths. */
interface Untried {
  readonly node: Node;
  readonly trouble: number;
}

/** Fingerprints of positions already met. A newer one may push an older one out. */
const seen = new Int32Array(2 ** 16);

/**
 * The cheapest plan found within a budget of work. This is a cyclic best-first search: each sweep
 * goes on from the most promising untried position at every depth. The first sweep is thus a greedy
 * walk, the next ones widen it, and with enough budget every position is tried.
 */
export function search(tree: Tree, judge: Judge, budget: number): Plan {
  const untried = [new TinyQueue([{ node: ROOT, trouble: 0 }], mostPromisingFirst)];
  seen.fill(0);
  let best = ROOT;
  let bestCost = Infinity;
  let deepest = ROOT;
  let deepestDepth = 0;

  function consider(node: Node, cost: number): void {
    if (cost >= bestCost) return;
    best = node;
    bestCost = cost;
  }

  function tryAction(parent: Node, action: Action, depth: number): void {
    const node = tree.grow(parent, action);
    if (tree.daleks(node) === 0) consider(node, judge.spent(node));
    else if (isRepeat(tree.fingerprint(node))) tree.drop(node);
    else {
      const trouble = Math.trunc(judge.trouble(node) * 256);
      (untried[depth] ??= new TinyQueue([], mostPromisingFirst)).push({ node, trouble });
    }
  }

  function expand(node: Node, depth: number): void {
    const safe = safeActions(tree, node, judge.mayPush);
    for (let action = 0; action < ZAP; action++) {
      if (safe & (1 << action)) tryAction(node, action, depth + 1);
    }
    // Only a cornered Doctor teleports: the longer the chase, the tighter the Daleks bunch.
    if ((safe & ~(1 << ZAP)) === 0) consider(node, judge.spent(node) + judge.teleportCost(node));
    if (safe & (1 << ZAP) && judge.canZap(node)) tryAction(node, ZAP, depth + 1);
  }

  let busy = true;
  while (busy) {
    busy = false;
    for (let depth = 0; depth < untried.length && bestCost > 0 && tree.work < budget; depth++) {
      const node = untried[depth]?.pop()?.node;
      if (node === undefined) continue;
      busy = true;
      if (depth > deepestDepth) [deepest, deepestDepth] = [node, depth];
      if (judge.spent(node) < bestCost) expand(node, depth);
    }
  }

  if (bestCost === Infinity) return { actions: tree.path(deepest), ending: "open" };
  return { actions: tree.path(best), ending: tree.daleks(best) === 0 ? "cleared" : "teleport" };
}

/** What comes of standing still for as long as that is safe. */
export function standStill(tree: Tree, budget: number): Plan {
  let node = ROOT;
  while (
    tree.daleks(node) > 0 &&
    safeActions(tree, node, false) & (1 << WAIT) &&
    tree.work < budget
  ) {
    node = tree.grow(node, WAIT);
  }
  return { actions: tree.path(node), ending: tree.daleks(node) === 0 ? "cleared" : "open" };
}

/**
 * The least trouble first, and then the oldest node. The queue leaves equals in no stated order, so
 * no two may be equal: a position must always get the same hint.
 */
function mostPromisingFirst(a: Untried, b: Untried): number {
  return a.trouble - b.trouble || a.node - b.node;
}

function isRepeat(fingerprint: number): boolean {
  const slot = fingerprint >>> 16;
  if (seen[slot] === fingerprint) return true;
  seen[slot] = fingerprint;
  return false;
}
