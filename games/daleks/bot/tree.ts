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

  constructor(readonly grid: Grid) {}

  /** Starts again from a field, with room for `budget` of work and one more set of children. */
  plant({ doctor, daleks, heaps }: Field, budget: number): void {
    const cells = [...daleks, ...heaps].map((piece) => this.grid.cell(piece));
    const record = [ROOT, WAIT, 0, this.grid.cell(doctor), daleks.length, heaps.length, ...cells];
    const room = budget + (ZAP + 2) * record.length;
    if (this.memory.length < room) this.memory = new Int32Array(2 * room);
    this.memory.set(record);
    this.end = record.length;
    this.work = 0;
  }

  /** Adds the position that follows an action which the Doctor survives. */
  grow(parent: Node, action: Action): Node {
    const { grid, memory } = this;
    const node = this.end;
    const first = node + HEADER;
    const doctor = this.doctor(parent) + (grid.steps[action === ZAP ? WAIT : action] ?? 0);
    const daleks = this.daleks(parent);
    const heaps = this.heaps(parent);

    grid.wipe();
    for (let i = 0; i < heaps; i++) grid.write(this.heap(parent, i), HEAP);

    // The first Dalek on each cell is listed. New heaps wait past the record's end for their place.
    const spare = first + daleks + heaps;
    let moved = first;
    let crashes = 0;
    for (let i = 0; i < daleks; i++) {
      const cell = grid.toward(this.dalek(parent, i), doctor);
      // Only a Dalek that was adjacent can get here, and the Doctor survives: it was zapped.
      if (cell === doctor) continue;
      const found = grid.read(cell);
      if (found < ONE_DALEK) {
        grid.write(cell, ONE_DALEK);
        memory[moved++] = cell;
      } else if (found === ONE_DALEK) {
        grid.write(cell, CRASH);
        memory[spare + crashes++] = cell;
      }
    }

    // A Dalek that another ran into was listed too soon.
    let end = crashes === 0 ? moved : first;
    for (let i = end; i < moved; i++) {
      if (grid.read(this.at(i)) === ONE_DALEK) memory[end++] = this.at(i);
    }
    memory[node + DALEKS] = end - first;
    for (let i = 0; i < heaps; i++) memory[end++] = this.heap(parent, i);
    for (let i = 0; i < crashes; i++) memory[end++] = this.at(spare + i);

    memory[node + PARENT] = parent;
    memory[node + ACTION] = action;
    memory[node + ZAPS] = this.zaps(parent) + (action === ZAP ? 1 : 0);
    memory[node + DOCTOR] = doctor;
    memory[node + HEAPS] = heaps + crashes;
    this.end = end;
    this.work += spare - node;
    return node;
  }

  /** Gives back the memory of the node that was added last. */
  drop(node: Node): void {
    this.end = node;
  }

  /** The steps that the Doctor can take and survive, as one bit for each action. */
  safeSteps(node: Node): number {
    const { grid } = this;
    const doctor = this.doctor(node);
    grid.wipe();
    for (let i = this.heaps(node) - 1; i >= 0; i--) grid.cover(this.heap(node, i));
    for (let i = this.daleks(node) - 1; i >= 0; i--) {
      const dalek = this.dalek(node, i);
      if (grid.distance(dalek, doctor) <= 2) grid.coverAround(dalek);
    }
    let safe = 0;
    for (let action = 0; action < ZAP; action++) {
      if (grid.read(doctor + (grid.steps[action] ?? 0)) <= 0) safe |= 1 << action;
    }
    return safe;
  }

  /** A number that is the same for the same position, in whatever order its pieces are listed. */
  fingerprint(node: Node): number {
    let sum = (mix(4 * this.doctor(node) + 1) + this.zaps(node)) | 0;
    for (let i = this.daleks(node) - 1; i >= 0; i--) {
      sum = (sum + mix(4 * this.dalek(node, i) + 2)) | 0;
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
    return this.at(node + HEADER + index);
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
