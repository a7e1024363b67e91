// The search looks at tens of thousands of positions for one move. The rules' objects would make
// that slow and large, so this file plays the same turn on numbers, in one array that is reused.

import type { Field } from "../rules/field";
import type { Cell, Grid } from "./grid";

// Looked up once: in Jest's sandbox, every use of a global is slow.
const { imul } = Math;

/** A position in the tree: the place in memory where its record starts. */
export type Node = number;

/** The position that the search starts from. */
export const ROOT: Node = 0;

/** What the Doctor does: 0 to 8 are the steps in the order of `KEYPAD`, and 9 is a zap. */
export type Action = number;

/** The step that stays in place. */
export const WAIT: Action = 4;

/** The use of a zapper. */
export const ZAP: Action = 9;

// A record is these numbers, then the cells of the Daleks, then those of the heaps.
const PARENT = 0;
const ACTION = 1;
const ZAPS = 2;
const DOCTOR = 3;
const DALEKS = 4;
const HEAPS = 5;
const HEADER = 6;

/** Added to the cell of a fast Dalek. It is above every cell of the largest field. */
const FAST = 1 << 24;

// What a cell holds once the Daleks have moved.
const ONE_DALEK = 1;
const CRASH = 2;
const HEAP = 3;

/** The positions that can follow from one field, each linked to the one before it. */
export class Tree {
  /** The numbers written since {@link plant}: the measure of work, and a bound on memory. */
  work = 0;
  private memory = new Int32Array(0);
  private end = 0;
  private hasFast = false;

  constructor(readonly grid: Grid) {}

  /** Starts again from a field, with room for `budget` of work and one more set of children. */
  plant({ doctor, daleks, heaps }: Field, budget: number): void {
    const cells = [
      ...daleks.map((dalek) => this.grid.cell(dalek) + (dalek.fast ? FAST : 0)),
      ...heaps.map((heap) => this.grid.cell(heap)),
    ];
    this.hasFast = daleks.some(({ fast }) => fast);
    const record = [ROOT, WAIT, 0, this.grid.cell(doctor), daleks.length, heaps.length, ...cells];
    const room = budget + (ZAP + 3) * record.length;
    if (this.memory.length < room) this.memory = new Int32Array(2 * room);
    this.memory.set(record);
    this.end = record.length;
    this.work = 0;
  }

  /** Adds the position that follows an action which the Doctor survives. */
  grow(parent: Node, action: Action): Node {
    const node = this.growHalfway(parent, action);
    if (this.hasFast) this.march(node, node, 0, true);
    return node;
  }

  /** The same, before the fast Daleks' second move. */
  growHalfway(parent: Node, action: Action): Node {
    const { memory } = this;
    const node = this.end;
    const step = this.grid.steps[action] ?? 0;
    memory[node + PARENT] = parent;
    memory[node + ACTION] = action;
    memory[node + ZAPS] = this.zaps(parent) + (action === ZAP ? 1 : 0);
    memory[node + DOCTOR] = this.doctor(parent) + step;
    this.march(parent, node, step, false);
    return node;
  }

  /** Writes into the last node the pieces of `from`, which may be itself, one move later. */
  private march(from: Node, node: Node, step: number, onlyFast: boolean): void {
    const { grid, memory } = this;
    const first = node + HEADER;
    const doctor = this.doctor(node);
    const daleks = this.daleks(from);
    const heaps = this.heaps(from);

    // The heaps wait past the record's end for their place. One under the Doctor has been pushed.
    const spare = first + daleks + heaps;
    let scrap = spare;
    grid.wipe();
    for (let i = 0; i < heaps; i++) {
      const heap = this.heap(from, i);
      const cell = heap === doctor ? heap + step : heap;
      grid.write(cell, HEAP);
      memory[scrap++] = cell;
    }

    // The first Dalek on each cell is listed.
    let moved = first;
    for (let i = 0; i < daleks; i++) {
      const speed = this.at(from + HEADER + i) & FAST;
      const dalek = this.dalek(from, i);
      const cell = onlyFast && speed === 0 ? dalek : grid.toward(dalek, doctor);
      // Only an adjacent Dalek can get here, and the Doctor survives: it was zapped or crushed.
      if (cell === doctor) continue;
      const found = grid.read(cell);
      if (found < ONE_DALEK) {
        grid.write(cell, ONE_DALEK);
        memory[moved++] = cell + speed;
      } else if (found === ONE_DALEK) {
        grid.write(cell, CRASH);
        memory[scrap++] = cell;
      }
    }

    // A Dalek that another ran into was listed too soon.
    let end = scrap === spare + heaps ? moved : first;
    for (let i = end; i < moved; i++) {
      if (grid.read(this.at(i) & ~FAST) === ONE_DALEK) memory[end++] = this.at(i);
    }
    memory[node + DALEKS] = end - first;
    memory[node + HEAPS] = scrap - spare;
    for (let i = spare; i < scrap; i++) memory[end++] = this.at(i);
    this.end = end;
    this.work += spare - node;
  }

  /** Gives back the memory of the node that was added last. */
  drop(node: Node): void {
    this.end = node;
  }

  /** A number that is the same for the same position, in whatever order its pieces are listed. */
  fingerprint(node: Node): number {
    let sum = (mix(4 * this.doctor(node) + 1) + this.zaps(node)) | 0;
    for (let i = this.daleks(node) - 1; i >= 0; i--) {
      sum = (sum + mix(4 * this.at(node + HEADER + i) + 2)) | 0;
    }
    for (let i = this.heaps(node) - 1; i >= 0; i--) {
      sum = (sum + mix(4 * this.heap(node, i) + 3)) | 0;
    }
    return sum;
  }

  /** The actions that lead from the root to a node. */
  path(node: Node): Action[] {
    const actions = [];
    for (let at = node; at !== ROOT; at = this.at(at + PARENT)) actions.push(this.at(at + ACTION));
    return actions.reverse();
  }

  /** The zappers used since the root. */
  zaps(node: Node): number {
    return this.at(node + ZAPS);
  }

  /** Where the Doctor stands. */
  doctor(node: Node): Cell {
    return this.at(node + DOCTOR);
  }

  /** How many Daleks are left. */
  daleks(node: Node): number {
    return this.at(node + DALEKS);
  }

  /** Where one of the Daleks stands. */
  dalek(node: Node, index: number): Cell {
    return this.at(node + HEADER + index) & ~FAST;
  }

  /** Whether one of the Daleks is fast. */
  isFast(node: Node, index: number): boolean {
    return this.at(node + HEADER + index) >= FAST;
  }

  /** How many heaps there are. */
  heaps(node: Node): number {
    return this.at(node + HEAPS);
  }

  /** Where one of the heaps lies. */
  heap(node: Node, index: number): Cell {
    return this.at(node + HEADER + this.daleks(node) + index);
  }

  private at(address: number): number {
    return this.memory[address] ?? 0;
  }
}

/** Sends neighbouring numbers far apart, so that sums of different ones seldom agree. */
function mix(value: number): number {
  const bits = imul(value, 0x9e3779b1);
  return imul(bits ^ (bits >>> 15), 0x85ebca6b);
}
