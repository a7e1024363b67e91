// A position in words and figures, for every view.

import { distance, isCaught, type Dalek, type Field, type Position } from "./rules/field";
import { VARIANTS } from "./rules/settings";
import type { DaleksState } from "./rules/types";
import type { DaleksWords } from "./words";

const NAMED_NEIGHBOURS = 5;

/** The figures, then where the nearest Daleks and heaps are. */
export function describe(state: DaleksState, words: DaleksWords): string[] {
  const { field } = state;
  const near = (objects: readonly Dalek[]): string => {
    const cells = nearest(field, objects, NAMED_NEIGHBOURS);
    return cells
      .map(
        (cell) => offset(field.doctor, cell, words) + (cell.fast ? ` (${words.labels.fast})` : ""),
      )
      .join(", ");
  };
  const { x, y } = field.doctor;
  const numbers = figures(state, words).map(([label, n]) => `${label} ${n}.`);
  return [
    numbers.join(" "),
    ...(isCaught(field) || field.daleks.length === 0
      ? []
      : [words.surroundings(x, y, near(field.daleks), near(field.heaps))]),
  ];
}

/** The numbers that are always shown, with their labels. */
export function figures(state: DaleksState, { labels }: DaleksWords): [string, number][] {
  if (state.par !== undefined) {
    return [
      [labels.turns, state.turns],
      [labels.par, state.par],
      [labels.daleks, state.field.daleks.length],
      [labels.zappers, state.zappers],
    ];
  }
  const rows: [string, number][] = [
    [labels.wave, state.wave],
    [labels.credits, state.credits],
    [labels.daleks, state.field.daleks.length],
    [labels.zappers, state.zappers],
    [labels.teleports, state.teleports],
  ];
  const isRationed = VARIANTS[state.settings.rules].safeTeleportsPerWave;
  return isRationed ? [...rows, [labels.safeTeleports, state.safeTeleports ?? 0]] : rows;
}

/** The `count` objects nearest the Doctor, nearest first, in one pass over them. */
export function nearest(field: Field, objects: readonly Dalek[], count: number): Dalek[] {
  const far = (cell: Position | undefined): number =>
    cell ? distance(cell, field.doctor) : Infinity;
  let best: Dalek[] = [];
  for (const object of objects) {
    if (far(object) >= far(best[count - 1])) continue;
    best = [...best, object].sort((a, b) => far(a) - far(b)).slice(0, count);
  }
  return best;
}

/** "3 east 2 north". */
function offset(from: Position, to: Position, { compass }: DaleksWords): string {
  const leg = (cells: number, less: string, more: string): string[] => {
    return cells === 0 ? [] : [`${Math.abs(cells)} ${cells < 0 ? less : more}`];
  };
  return [
    ...leg(to.x - from.x, compass.west, compass.east),
    ...leg(to.y - from.y, compass.north, compass.south),
  ].join(" ");
}
