// The Daleks' half of a turn.

import {
  cellAt,
  cellNumber,
  closeUp,
  distance,
  isCaught,
  LONGEST_REACH,
  reachOf,
  within,
  type Dalek,
  type Field,
  type Position,
} from "./field";

/** Daleks destroyed on one cell. */
export interface Crash extends Position {
  readonly daleks: number;
  /** How many of them were fast, if any was. */
  readonly fast?: number;
}

/** The field once Daleks have moved, and the crashes on the way. */
export interface March {
  readonly field: Field;
  readonly crashes: readonly Crash[];
}

/** All the Daleks move. Unless that ends the game, the fast ones that are left move again. */
export function marchesOf(field: Field): [March] | [March, March] {
  const first = march(field, () => true);
  if (!first.field.daleks.some(isFast) || isCaught(first.field)) return [first];
  return [first, march(first.field, isFast)];
}

/** Where a turn's marches end. */
export function moveDaleks(field: Field): March {
  const [first, second] = marchesOf(field);
  return second ? { ...second, crashes: [...first.crashes, ...second.crashes] } : first;
}

/** Whether the Daleks would catch a Doctor who stood on this cell. */
export function isDeadly(field: Field, doctor: Position): boolean {
  const near = within(LONGEST_REACH, doctor, field.daleks);
  const threats = near.filter((dalek) => distance(dalek, doctor) <= reachOf(dalek));
  if (!threats.some(isFast)) return threats.length > 0;
  // A fast Dalek may crash halfway, but only into a heap or another Dalek that is as near.
  return isCaught(moveDaleks(closeUp({ ...field, doctor, daleks: near }, LONGEST_REACH)).field);
}

function isFast({ fast }: Dalek): boolean {
  return fast === true;
}

/** Moves some Daleks by one cell, all at once, in time proportional to the number of objects. */
export function march(field: Field, moves: (dalek: Dalek) => boolean): March {
  const { doctor } = field;
  const arrivals = new Map<number, number>();
  const fastArrivals = new Map<number, number>();
  for (const dalek of field.daleks) {
    const { x, y } = dalek;
    const next = { x: x + Math.sign(doctor.x - x), y: y + Math.sign(doctor.y - y) };
    const number = cellNumber(field, moves(dalek) ? next : dalek);
    arrivals.set(number, (arrivals.get(number) ?? 0) + 1);
    if (dalek.fast) fastArrivals.set(number, (fastArrivals.get(number) ?? 0) + 1);
  }

  const scrap = new Set(field.heaps.map((heap) => cellNumber(field, heap)));
  const heaps = [...field.heaps];
  const daleks: Dalek[] = [];
  const crashes: Crash[] = [];
  arrivals.forEach((count, number) => {
    const cell = cellAt(field, number);
    const fast = fastArrivals.get(number) ?? 0;
    const survives = count === 1 && !scrap.has(number);
    // Daleks that land on the Doctor have won: they do not crash, however many they are.
    if (survives || distance(cell, doctor) === 0) {
      for (let i = 0; i < count; i++) daleks.push(i < fast ? { ...cell, fast: true } : cell);
    } else {
      const crash = { x: cell.x, y: cell.y, daleks: count };
      crashes.push(fast > 0 ? { ...crash, fast } : crash);
      if (!scrap.has(number)) heaps.push(cell);
    }
  });
  return { field: { ...field, daleks, heaps }, crashes };
}
