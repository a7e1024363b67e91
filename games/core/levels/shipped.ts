// Finding one's way among the levels that come with a game.

import { dequal } from "dequal/lite";
import { fold } from "../../../common/vocabulary";
import type { Levels, Puzzle, ShippedLevel } from "./level";

/** The shipped level that goes by this name, number or title. */
export function shippedNamed({ shipped }: Levels, name: string): ShippedLevel | undefined {
  const word = fold(name);
  if (/^\d+$/.test(word)) return shipped[Number(word) - 1];
  return shipped.find((level) =>
    [level.name, ...Object.values(level.title)].map(fold).includes(word),
  );
}

/** The shipped level with this puzzle. */
export function shippedLike(
  { shipped }: Levels,
  { rows, numbers }: Puzzle,
): ShippedLevel | undefined {
  return shipped.find((level) => dequal([level.rows, level.numbers], [rows, numbers]));
}

/** A shipped level's place in its game's list, from 1. */
export function numberOf({ shipped }: Levels, level: ShippedLevel): number {
  return shipped.indexOf(level) + 1;
}

/** The shipped level that follows this one, unless it is the last or not shipped. */
export function nextLevel(levels: Levels, puzzle: Puzzle): ShippedLevel | undefined {
  const shipped = shippedLike(levels, puzzle);
  return shipped && levels.shipped[numberOf(levels, shipped)];
}
