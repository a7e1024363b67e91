// Which actions the Doctor survives, in a position of the search.

import type { Cell } from "./grid";
import { WAIT, ZAP, type Action, type Node, type Tree } from "./tree";

/** The actions that the Doctor survives, as one bit each. A zap needs a Dalek in its range. */
export function safeActions(tree: Tree, node: Node, mayPush: boolean): number {
  const { grid } = tree;
  const doctor = tree.doctor(node);
  let isFastNear = false;
  grid.wipe();
  for (let i = tree.heaps(node) - 1; i >= 0; i--) grid.cover(tree.heap(node, i));
  for (let i = tree.daleks(node) - 1; i >= 0; i--) {
    const dalek = tree.dalek(node, i);
    const distance = grid.distance(dalek, doctor);
    if (distance <= 2) grid.coverAround(dalek);
    if (distance <= 3 && tree.isFast(node, i)) isFastNear = true;
  }
  let safe = 0;
  for (let action = 0; action < ZAP; action++) {
    if (grid.read(doctor + (grid.steps[action] ?? 0)) <= 0) safe |= 1 << action;
  }
  // So far, waiting is unsafe exactly when there is a Dalek to zap.
  if ((safe & (1 << WAIT)) === 0) safe |= 1 << ZAP;
  if (mayPush) safe |= safePushes(tree, node);
  for (let action = 0; isFastNear && action <= ZAP; action++) {
    if (safe & (1 << action) && isOvertaken(tree, node, action)) safe ^= 1 << action;
  }
  return safe;
}

function safePushes(tree: Tree, node: Node): number {
  const doctor = tree.doctor(node);
  let safe = 0;
  for (let i = tree.heaps(node) - 1; i >= 0; i--) {
    const heap = tree.heap(node, i);
    if (tree.grid.distance(heap, doctor) === 1 && isSafePush(tree, node, heap, 2 * heap - doctor)) {
      safe |= 1 << tree.grid.steps.indexOf(heap - doctor);
    }
  }
  return safe;
}

/** Whether a heap can go to `behind`, and leaves the Doctor beside no Dalek but one under it. */
function isSafePush(tree: Tree, node: Node, heap: Cell, behind: Cell): boolean {
  for (let i = tree.heaps(node) - 1; i >= 0; i--) {
    if (tree.heap(node, i) === behind) return false;
  }
  for (let i = tree.daleks(node) - 1; i >= 0; i--) {
    const dalek = tree.dalek(node, i);
    if (dalek !== behind && tree.grid.distance(dalek, heap) === 1) return false;
  }
  return !tree.grid.isWall(behind);
}

/** Whether a fast Dalek gets through its first move whole, and is then beside the Doctor. */
function isOvertaken(tree: Tree, parent: Node, action: Action): boolean {
  const node = tree.growHalfway(parent, action);
  let isCaught = false;
  for (let i = tree.daleks(node) - 1; i >= 0 && !isCaught; i--) {
    isCaught =
      tree.isFast(node, i) && tree.grid.distance(tree.dalek(node, i), tree.doctor(node)) === 1;
  }
  tree.drop(node);
  return isCaught;
}
