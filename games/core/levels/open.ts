// From a level's name or text to a level that can be played.

import { dequal } from "dequal/lite";
import { ok, type Result } from "../result";
import { fold } from "../vocabulary";
import type { Level, LevelPar, Levels, Puzzle, ShippedLevel } from "./level";
import { parseLevel } from "./parse";
import type { LevelProblem } from "./problems";
import { levelText, makeLevel } from "./text";

/** A level that can be won, with its par. */
export interface SolvedLevel extends Level, LevelPar {
  /** As settings hold it. */
  readonly text: string;
  /** The shipped level with the same puzzle, if there is one. */
  readonly shipped?: ShippedLevel;
}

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
export function nextLevel(levels: Levels, { shipped }: SolvedLevel): ShippedLevel | undefined {
  return shipped && levels.shipped[numberOf(levels, shipped)];
}

// A level's settings are checked many times over, and its search can take a second.
const REMEMBERED = 64;
const opened = new Map<string, Result<SolvedLevel, LevelProblem>>();

/** Reads the text of a level and finds its par. Par is never taken from a text or a save. */
export function openLevel(levels: Levels, text: string): Result<SolvedLevel, LevelProblem> {
  const known = opened.get(levels.game + text);
  if (known) return known;
  const level = parseLevel(levels, text);
  if (!level.ok) return level;

  const tidy = makeLevel(levels, level.value);
  if (tidy !== text) return openLevel(levels, tidy);
  const shipped = shippedLike(levels, level.value);
  const par = shipped ? ok({ par: shipped.par, proven: true }) : levels.solve(level.value);
  const result = par.ok ? ok({ ...level.value, ...par.value, text, shipped }) : par;
  if (opened.size === REMEMBERED) opened.clear();
  opened.set(levels.game + text, result);
  return result;
}

/** The level that checked settings hold, if they hold one. */
export function levelIn(levels: Levels | undefined, settings: object): SolvedLevel | undefined {
  const text = levelText(settings);
  const level = levels && text !== undefined ? openLevel(levels, text) : undefined;
  return level?.ok ? level.value : undefined;
}
