// The parts of which the train's calls are drawn.

import { chance, pick, type Dice } from "../../../common/dice";
import type { Table } from "../shapes";

/** What the cost of a cell depends on. */
export type Weight = [load: number, capacity: number, moveCost: number];

/** Each capacity divides 100, so a cost loses nothing if it is rounded to two decimals. */
export function drawWeight(dice: Dice, size: number): Weight {
  const capacity = size < 4 ? pick(dice, [2, 4, 5]) : pick(dice, [4, 10, 20, 20, 25]);
  return [dice.between(0, capacity), capacity, dice.between(1, Math.ceil(size / 2))];
}

/** Two different cells. */
export function drawCells(dice: Dice, size: number): [number, number] {
  const near = dice.between(0, 7 * size);
  const far = near + dice.between(1, 2 * size);
  return chance(dice, 50) ? [near, far] : [far, near];
}

/** A few lots, one of which is often on this cell. */
export function drawLots(dice: Dice, size: number, cell: number): Table {
  const cells = Array.from({ length: dice.between(0, Math.ceil(size / 3)) }, () =>
    dice.between(1, 48),
  );
  if (chance(dice, 50)) cells.push(cell);
  return Object.fromEntries(cells.map((one) => [one, dice.between(1, 9)]));
}

/** A line of orders, with a typing error now and then. The game takes longer forms too: none is drawn. */
export function drawLine(dice: Dice, size: number): string {
  const words = Array.from({ length: dice.between(1, Math.ceil(size / 2)) }, () => {
    if (chance(dice, 10)) return pick(dice, ["x", "k3", "g", "f0", "l0", "fx", "b2x", "zz"]);
    const letter = pick(dice, ["f", "b", "g", "l", "u"]);
    const number = letter === "g" || chance(dice, 60) ? dice.between(1, 10 * size) : "";
    return `${chance(dice, 15) ? letter.toUpperCase() : letter}${number}`;
  });
  const gap = pick(dice, [" ", " ", "  "]);
  return pick(dice, ["", "", "", " "]) + words.join(gap) + pick(dice, ["", "", "", " "]);
}
