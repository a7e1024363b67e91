// How a level enters the rules: its settings, its start, and what a win of it is worth.

import { levelIn, type SolvedLevel } from "../../core/levels/open";
import { checkLevelSettings } from "../../core/levels/settings";
import { publishLevel, starsFor } from "../../core/levels/stars";
import type { Result } from "../../core/result";
import type { BadSetting, GivenSettings } from "../../core/settings";
import { layoutOf, settingsOf, TRAIN_LEVELS } from "../levels";
import { toEnergy } from "./energy";
import { checkDealt, SETTINGS, type TrainConflict, type TrainSettings } from "./settings";
import type { TrainState } from "./types";

/** Checks the settings of a level, or of a game that a seed deals. */
export function checkSettings(
  given: GivenSettings,
): Result<TrainSettings, BadSetting | TrainConflict> {
  return checkLevelSettings(
    TRAIN_LEVELS,
    { fields: SETTINGS, checkDealt, settingsOf: (puzzle) => ({ ...settingsOf(puzzle) }) },
    given,
  );
}

/** The level that is being played, if one is. */
export function levelOf({ settings }: Pick<TrainState, "settings">): SolvedLevel | undefined {
  return levelIn(TRAIN_LEVELS, settings);
}

/** A level before its first order. */
export function startLevel(settings: TrainSettings, level: SolvedLevel): TrainState {
  const par = { units: Math.round(level.par * settings.capacity), proven: level.proven };
  return { ...layoutOf(level), settings, par };
}

/** The figures that a level adds to a score's. */
export function levelTally(state: TrainState): Record<string, number> {
  const level = levelOf(state);
  if (!level) return {};
  const spent = toEnergy(state.settings, state.unitsSpent);
  const { par } = level;
  return { par, stars: state.status === "won" ? starsFor(TRAIN_LEVELS, par, spent) : 0 };
}

/** The fields that a level adds to JSON play. */
export function levelFields(state: TrainState): object | undefined {
  const level = levelOf(state);
  return level && publishLevel(TRAIN_LEVELS, level, levelTally(state).stars ?? 0);
}
