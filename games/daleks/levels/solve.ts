// Breadth-first search: every position one turn away, then every position two turns away, and so on.
// The first that has no Dalek left is therefore reached in the fewest turns.

import { cellNumber, neighbour, type Direction, type Field, type Position } from "../rules/field";
import { moveDaleks } from "../rules/march";
import { afterZap, safeDirections } from "../rules/steps";

/** The most positions that a search keeps. It is a count, so that every machine agrees. */
export const MAX_POSITIONS = 60_000;

/** All that matters of a puzzle under way. */
export interface Situation {
  readonly field: Field;
  readonly zappers: number;
}

/** What the Doctor can do in a puzzle. */
export type Action = Direction | "zap";

/** A shortest win, as its length and its first action, or why there is none. */
export type Solution =
  | { readonly code: "wins"; readonly turns: number; readonly first: Action }
  | { readonly code: "cannotWin" | "tooBig" };

/** The fewest turns that clear a field with no teleport. */
export function solve(start: Situation): Solution {
  const seen = new Set([keyOf(start)]);
  let reached: { situation: Situation; first?: Action }[] = [{ situation: start }];
  for (let turns = 1; reached.length > 0; turns++) {
    const further: typeof reached = [];
    for (const { situation: before, first: opening } of reached) {
      for (const [action, situation] of survivedTurns(before)) {
        const first = opening ?? action;
        if (situation.field.daleks.length === 0) return { code: "wins", turns, first };
        const key = keyOf(situation);
        if (seen.has(key)) continue;
        if (seen.size === MAX_POSITIONS) return { code: "tooBig" };
        seen.add(key);
        further.push({ situation, first });
      }
    }
    reached = further;
  }
  return { code: "cannotWin" };
}

/** Each action that the Doctor survives, with where the Daleks' answer leaves things. */
export function survivedTurns({ field, zappers }: Situation): [Action, Situation][] {
  // Waiting comes first, so that a hint gives no step that is not needed.
  const directions = safeDirections(field).sort((a, b) => Number(b === 5) - Number(a === 5));
  const turns = directions.map((direction): [Action, Situation] => {
    const doctor = neighbour(field.doctor, direction);
    return [direction, { field: moveDaleks({ ...field, doctor }).field, zappers }];
  });
  const { daleks } = afterZap(field);
  if (zappers > 0 && daleks.length < field.daleks.length) {
    turns.push(["zap", { field: moveDaleks({ ...field, daleks }).field, zappers: zappers - 1 }]);
  }
  return turns;
}

/** A short text that is the same for two situations only if they play the same. */
function keyOf({ field, zappers }: Situation): string {
  const sorted = (cells: readonly Position[]): number[] =>
    cells.map((cell) => cellNumber(field, cell)).sort((a, b) => a - b);
  const { doctor, daleks, heaps } = field;
  const head = [zappers, cellNumber(field, doctor), daleks.length];
  return String.fromCharCode(...head, ...sorted(daleks), ...sorted(heaps));
}
