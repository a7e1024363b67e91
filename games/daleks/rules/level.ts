// How a level enters the rules: its settings, its start, and what a win of it is worth.

import type { Step } from "../../core/game";
import { solvedIn, type SolvedLevel } from "../../core/levels/open";
import { checkLevelSettings } from "../../core/levels/settings";
import { SCORE_AT_PAR, starsFor } from "../../core/levels/stars";
import type { Result } from "../../../common/result";
import type { BadSetting, GivenSettings } from "../../core/settings";
import { DALEKS_LEVELS, situationOf } from "../levels";
import { checkDealt, SETTINGS, type DaleksSettings } from "./settings";
import type { Daleks, DaleksState } from "./types";

/** Checks the settings of a level, or of a game that a seed deals. */
export function checkSettings(given: GivenSettings): Result<DaleksSettings, BadSetting> {
  return checkLevelSettings(
    DALEKS_LEVELS,
    {
      fields: SETTINGS,
      checkDealt,
      settingsOf: ({ rows }) => ({ width: rows[0]?.length, height: rows.length }),
    },
    given,
  );
}

/** The level that these settings hold, if they hold one. */
export function levelOf(settings: DaleksSettings): SolvedLevel | undefined {
  return solvedIn(DALEKS_LEVELS, settings);
}

/** A level before its first turn. */
export function startLevel(settings: DaleksSettings, level: SolvedLevel): Step<Daleks> {
  const { field, zappers } = situationOf(level);
  const counts = { wave: 1, credits: 0, zappers, safeTeleports: 0, teleports: 0, turns: 0 };
  return { state: { settings, field, ...counts, par: level.par }, events: [] };
}

/** Whether a level is won. No other game ever has an empty field. */
export function isCleared({ field }: DaleksState): boolean {
  return field.daleks.length === 0;
}

/** A level's score. Every win earns the same credits, so it is the turns that count. */
export function levelScore(state: DaleksState, par: number): number {
  return isCleared(state) ? Math.round((SCORE_AT_PAR * par) / state.turns) : 0;
}

/** The figures that a level adds to a score's. */
export function levelTally(state: DaleksState): Record<string, number> {
  const { par, turns } = state;
  if (par === undefined) return {};
  return { turns, par, stars: isCleared(state) ? starsFor(DALEKS_LEVELS, par, turns) : 0 };
}
