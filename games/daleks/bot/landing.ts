import type { Field } from "../rules/field";
import type { Cell, Grid } from "./grid";
import type { Node, Tree } from "./tree";

/** Where a teleport could land. */
export interface Landings {
  /** Cells with nothing on them. */
  readonly empty: number;
  /** Empty cells out of every Dalek's reach. */
  readonly safe: number;
}

/** Counts the landings on a field. */
export function landingsOn(grid: Grid, { doctor, daleks, heaps }: Field): Landings {
  const cells = grid.width * grid.height;
  grid.wipe();
  let covered = grid.cover(grid.cell(doctor));
  for (const heap of heaps) covered += grid.cover(grid.cell(heap));
  for (const dalek of daleks) covered += coverReach(grid, grid.cell(dalek), dalek.fast);
  return { empty: cells - 1 - daleks.length - heaps.length, safe: cells - covered };
}

/** Counts the landings in a position of the search. */
export function landingsAt(tree: Tree, node: Node): Landings {
  const { grid } = tree;
  const cells = grid.width * grid.height;
  const daleks = tree.daleks(node);
  const heaps = tree.heaps(node);
  grid.wipe();
  let covered = grid.cover(tree.doctor(node));
  for (let i = 0; i < heaps; i++) covered += grid.cover(tree.heap(node, i));
  for (let i = 0; i < daleks; i++) {
    covered += coverReach(grid, tree.dalek(node, i), tree.isFast(node, i));
  }
  return { empty: cells - 1 - daleks - heaps, safe: cells - covered };
}

function coverReach(grid: Grid, dalek: Cell, isFast = false): number {
  return isFast ? grid.coverWidely(dalek) : grid.coverAround(dalek);
}

/** The chance that a teleport to any empty cell lands within a Dalek's reach. */
export function riskOf({ empty, safe }: Landings): number {
  return safe === 0 ? 1 : 1 - safe / empty;
}
