// The model's objects. There is no matrix of cells: each object knows where it is.

/** A cell. 0, 0 is the top left corner. */
export interface Position {
  readonly x: number;
  readonly y: number;
}

/** The player's piece. */
export type Doctor = Position;

/** A robot that runs blindly at the Doctor. */
export interface Dalek extends Position {
  /** A fast one moves twice in a turn. */
  readonly fast?: true;
}

/** The scrap that a crash leaves. */
export type Heap = Position;

/** A width, a height, and the objects that stand within them. */
export interface Field {
  readonly width: number;
  readonly height: number;
  readonly doctor: Doctor;
  readonly daleks: readonly Dalek[];
  readonly heaps: readonly Heap[];
}

/** The keys of a numeric keypad, row by row from the top. */
export const KEYPAD = [7, 8, 9, 4, 5, 6, 1, 2, 3] as const;

/** A step, named by its key on the keypad: 8 is up, and 5 stays in place. */
export type Direction = (typeof KEYPAD)[number];

/** The cell one step away. */
export function neighbour({ x, y }: Position, direction: Direction): Position {
  return { x: x + ((direction - 1) % 3) - 1, y: y + 1 - Math.floor((direction - 1) / 3) };
}

/** The distance in king's moves. */
export function distance(a: Position, b: Position): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** Whether the cell is on the field. */
export function isInside({ width, height }: Field, { x, y }: Position): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}

/** A cell's number in reading order, to use as a key in sets. */
export function cellNumber({ width }: Field, { x, y }: Position): number {
  return y * width + x;
}

/** The cell with that {@link cellNumber}. */
export function cellAt({ width }: Field, number: number): Position {
  return { x: number % width, y: Math.floor(number / width) };
}

/** A cell and its neighbours, as far as they are on the field. */
export function surroundings(field: Field, centre: Position): Position[] {
  return KEYPAD.map((key) => neighbour(centre, key)).filter((cell) => isInside(field, cell));
}

/** What keeps the Doctor from stepping onto a cell, if anything. */
export function obstacleAt(field: Field, cell: Position): "edge" | "heap" | "dalek" | undefined {
  if (!isInside(field, cell)) return "edge";
  if (isAnyOn(cell, field.heaps)) return "heap";
  if (isAnyOn(cell, field.daleks)) return "dalek";
  return undefined;
}

/** The cells that a fast Dalek covers in a turn. No Dalek from further away can catch the Doctor. */
export const LONGEST_REACH = 2;

/** How many cells a Dalek covers in a turn. */
export function reachOf({ fast }: Dalek): number {
  return fast ? LONGEST_REACH : 1;
}

/** Whether a Dalek has reached the Doctor. */
export function isCaught(field: Field): boolean {
  return isAnyOn(field.doctor, field.daleks);
}

function isAnyOn(cell: Position, pieces: readonly Position[]): boolean {
  return within(0, cell, pieces).length > 0;
}

/** The pieces that are at most so many moves from a cell. */
export function within<Piece extends Position>(
  moves: number,
  { x, y }: Position,
  pieces: readonly Piece[],
): Piece[] {
  // Each move reads a crowd through here many times, and a plain loop is the first to be compiled.
  const near: Piece[] = [];
  for (const piece of pieces) {
    if (Math.abs(piece.x - x) <= moves && Math.abs(piece.y - y) <= moves) near.push(piece);
  }
  return near;
}

/** The field with only the pieces that are at most so many moves from the Doctor. */
export function closeUp(field: Field, moves: number): Field {
  const { doctor, daleks, heaps } = field;
  return { ...field, daleks: within(moves, doctor, daleks), heaps: within(moves, doctor, heaps) };
}
