// From the plain values of a pupil's game to a field, and back.

import { shuffled, type Dice } from "../../../common/dice";
import type { Field, Position } from "../../../games/daleks/rules/field";
import type { DaleksState } from "../../../games/daleks/rules/types";

/** A cell as a pupil's functions have it. */
export type Cell = [x: number, y: number];

/** The side of a field that holds any cell. */
export const SIDE = 1000;

/** The cell of a position. */
export function cellOf({ x, y }: Position): Cell {
  return [x, y];
}

/** The position of a cell. */
export function positionOf([x, y]: Cell): Position {
  return { x, y };
}

/** A field with these pieces on it. */
export function fieldOf(
  doctor: Cell,
  daleks: Cell[],
  heaps: Cell[],
  width = SIDE,
  height = SIDE,
): Field {
  return {
    width,
    height,
    doctor: positionOf(doctor),
    daleks: daleks.map(positionOf),
    heaps: heaps.map(positionOf),
  };
}

/** A game of the classic rules on this field. */
export function gameOn(field: Field): DaleksState {
  const { width, height } = field;
  return {
    settings: { rules: "classic", width, height, wave: 1, safeMoves: false },
    field,
    ...{ wave: 1, credits: 0, zappers: 1, safeTeleports: null, teleports: 0, turns: 0 },
  };
}

/** Pieces on different cells of a small field, close enough to meet. */
export interface Crowd {
  readonly doctor: Cell;
  readonly daleks: Cell[];
  readonly heaps: Cell[];
  readonly width: number;
  readonly height: number;
}

/** Draws a crowd. The larger ones stand away from the corner. */
export function drawCrowd(dice: Dice, size: number): Crowd {
  const side = (): number => dice.between(3, 4 + Math.floor(size / 4));
  const offset = (): number => (size > 7 ? dice.between(0, 24) : 0);
  const [width, height, left, top] = [side(), side(), offset(), offset()];
  const cells = [...shuffled(dice, width * height)].map((n): Cell => [
    left + (n % width),
    top + Math.floor(n / width),
  ]);
  return {
    doctor: cells.pop() ?? [0, 0],
    daleks: cells.splice(0, dice.between(1, 1 + Math.ceil(size * 0.7))),
    heaps: cells.splice(0, dice.between(0, Math.ceil(size / 3))),
    width: left + width,
    height: top + height,
  };
}
