// From the text of a level to a level that can be played.

import { ok, type Result } from "../../../common/result";
import type { Level, LevelPar, Levels } from "./level";
import { parseLevel } from "./parse";
import type { LevelProblem } from "./problems";
import { shippedLike } from "./shipped";
import { levelText, makeLevel } from "./text";

/** A level that can be won, with its par. */
export interface SolvedLevel extends Level, LevelPar {
  /** As settings hold it. */
  readonly text: string;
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
  const result = par.ok ? ok({ ...level.value, ...par.value, text }) : par;
  if (opened.size === REMEMBERED) opened.clear();
  opened.set(levels.game + text, result);
  return result;
}

/** The level that settings hold, if they hold one. This only reads it, so it is always quick. */
export function levelIn(levels: Levels | undefined, settings: object): Level | undefined {
  const text = levelText(settings);
  const level = levels && text !== undefined ? parseLevel(levels, text) : undefined;
  return level?.ok ? level.value : undefined;
}

/** The same level with its par, which may take a search. */
export function solvedIn(levels: Levels, settings: object): SolvedLevel | undefined {
  const text = levelText(settings);
  const level = text === undefined ? undefined : openLevel(levels, text);
  return level?.ok ? level.value : undefined;
}
