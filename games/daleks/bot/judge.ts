// What the bot wants. Costs are chances of dying; safe teleports and zappers are priced in the same
// unit, by the risk that they would spare the Doctor later.

import { hasSafeTeleport } from "../rules/placement";
import { canPush } from "../rules/steps";
import type { DaleksState } from "../rules/types";
import { landingsAt, riskOf, type Landings } from "./landing";
import type { Node, Tree } from "./tree";

/** About the risk of the unsafe teleport that must one day replace it. */
const SAFE_TELEPORT_PRICE = 0.3;

/** Below a safe teleport's, or the bot could flee for ever from a last Dalek that it might zap. */
const ZAP_PRICE = 0.25;

/** A last Dalek with no heap to run into cannot crash, wherever the Doctor lands. */
const STALEMATE_PRICE = 10;

/** Risk after a landing, for each unit of risk times scatter. Fitted to simulated landings. */
const SCATTER_WEIGHT = 0.86;

/** A heap next to the Doctor is as promising as this many Daleks fewer. */
const SHELTER_WEIGHT = 6;

/** Weighs the positions of one search. */
export class Judge {
  readonly mayPush: boolean;

  /** `wholeField` stands in for every position's landings when the tree holds only some pieces. */
  constructor(
    private readonly tree: Tree,
    private readonly state: DaleksState,
    private readonly wholeField?: Landings,
  ) {
    this.mayPush = canPush(state);
  }

  /** Whether a zapper is left. */
  canZap(node: Node): boolean {
    return this.tree.zaps(node) < this.state.zappers;
  }

  /** The cost of getting to a position. */
  spent(node: Node): number {
    return this.tree.zaps(node) * ZAP_PRICE;
  }

  /** The cost of teleporting from a position, with the trouble to expect after landing. */
  teleportCost(node: Node): number {
    const { tree } = this;
    const risk = riskOf(this.wholeField ?? landingsAt(tree, node));
    if (risk === 1) return Infinity;
    const stalemate = tree.daleks(node) === 1 && tree.heaps(node) === 0;
    const later = stalemate ? STALEMATE_PRICE : SCATTER_WEIGHT * risk * this.scatter(node);
    return later + (hasSafeTeleport(this.state) ? SAFE_TELEPORT_PRICE : risk);
  }

  /** A guess at how far a position is from a cleared wave. It only decides what is tried first. */
  trouble(node: Node): number {
    const { tree } = this;
    const doctor = tree.doctor(node);
    let shelter = 0;
    for (let i = tree.heaps(node) - 1; i >= 0; i--) {
      shelter += 1 / tree.grid.distance(tree.heap(node, i), doctor);
    }
    return tree.daleks(node) - SHELTER_WEIGHT * shelter;
  }

  /**
   * How hard the Daleks will be to wreck after a landing, from 0 to 2: the share of the rows that
   * they span, plus the share of the columns that hold just one. Those that share a column tend to
   * crash by themselves, as they close in on the Doctor's row.
   */
  private scatter(node: Node): number {
    const { tree } = this;
    const { grid } = tree;
    let top = grid.height;
    let bottom = 0;
    let alone = 0;
    grid.wipe();
    for (let i = tree.daleks(node) - 1; i >= 0; i--) {
      const dalek = tree.dalek(node, i);
      const row = grid.row(dalek);
      if (row < top) top = row;
      if (row > bottom) bottom = row;
      // Each column keeps its count, up to two, in its top cell.
      const counter = grid.cell({ x: grid.column(dalek) - 1, y: 0 });
      const before = grid.read(counter);
      if (before <= 0) alone++;
      if (before === 1) alone--;
      grid.write(counter, before <= 0 ? 1 : 2);
    }
    return (bottom - top) / grid.height + alone / grid.width;
  }
}
