import type { Position } from "../rules/field";

// Looked up once: in Jest's sandbox, every use of a global is slow.
const { abs, max } = Math;

/** A position packed into one number, the row above the column, so that a step is an addition. */
export type Cell = number;

/** The mark of the border. Being above any other, it is never wiped. */
const WALL = 2 ** 30;

/** A scratch sheet as large as the field, with a border, on which cells can be marked. */
export class Grid {
  /** What each of the nine steps adds to a cell, row by row from the top left. */
  readonly steps: readonly number[];
  private readonly shift: number;
  private readonly mask: number;
  private readonly marks: Int32Array;
  /** Marks up to this one have been wiped: raising it clears the sheet at no cost. */
  private wiped = 0;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.shift = Math.ceil(Math.log2(width + 2));
    const row = 1 << this.shift;
    this.mask = row - 1;
    this.steps = [-row, 0, row].flatMap((down) => [down - 1, down, down + 1]);
    this.marks = new Int32Array(row * (height + 2)).fill(WALL);
    this.erase();
  }

  /** The cell at a position. */
  cell({ x, y }: Position): Cell {
    return ((y + 1) << this.shift) + x + 1;
  }

  /** A cell's column. The field's first is 1. */
  column(cell: Cell): number {
    return cell & this.mask;
  }

  /** A cell's row. The field's first is 1. */
  row(cell: Cell): number {
    return cell >> this.shift;
  }

  /** The distance in king's moves. */
  distance(a: Cell, b: Cell): number {
    return max(abs(this.column(a) - this.column(b)), abs(this.row(a) - this.row(b)));
  }

  /** Where a Dalek goes. */
  toward(dalek: Cell, doctor: Cell): Cell {
    const { mask, shift } = this;
    const across = sign((doctor & mask) - (dalek & mask));
    return dalek + across + (sign((doctor >> shift) - (dalek >> shift)) << shift);
  }

  /** Clears every mark. */
  wipe(): void {
    this.wiped += 3;
    if (this.wiped > WALL / 2) this.erase();
  }

  /** A cell's mark: 1 to 3, more on the border, and 0 or less if it has none. */
  read(cell: Cell): number {
    return (this.marks[cell] ?? WALL) - this.wiped;
  }

  /** Gives a cell of the field a mark from 1 to 3. */
  write(cell: Cell, mark: number): void {
    this.marks[cell] = this.wiped + mark;
  }

  /** Marks a cell, and counts it if it was blank. */
  cover(cell: Cell): number {
    if (this.read(cell) > 0) return 0;
    this.write(cell, 1);
    return 1;
  }

  /** Marks the cells up to two from a centre, and counts those that were blank. */
  coverWidely(centre: Cell): number {
    const row = this.mask + 1;
    const corners = [centre - row - 1, centre - row + 1, centre + row - 1, centre + row + 1];
    return corners.reduce((count, corner) => count + this.coverAround(corner), 0);
  }

  /** Whether a cell is on the border. */
  isWall(cell: Cell): boolean {
    return this.marks[cell] === WALL;
  }

  /** Marks a cell and its neighbours, and counts those that were blank. */
  coverAround(centre: Cell): number {
    const row = this.mask + 1;
    let count = 0;
    for (let cell = centre - row; cell <= centre + row; cell += row) {
      count += this.cover(cell - 1) + this.cover(cell) + this.cover(cell + 1);
    }
    return count;
  }

  private erase(): void {
    this.wiped = 0;
    for (let y = 0; y < this.height; y++) {
      const first = this.cell({ x: 0, y });
      this.marks.fill(0, first, first + this.width);
    }
  }
}

/** `Math.sign` for integers, without a branch: this is the search's innermost loop. */
function sign(value: number): number {
  return (value >> 31) | (-value >>> 31);
}
