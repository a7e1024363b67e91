// How a level enters the rules: its settings, its start, and what a win of it is worth.

import { solvedIn, type SolvedLevel } from "../../core/levels/open";
import { checkLevelSettings } from "../../core/levels/settings";
import { starsFor } from "../../core/levels/stars";
import type { Result } from "../../../common/result";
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

/** The level that these settings hold, if they hold one. */
export function levelOf(settings: TrainSettings): SolvedLevel | undefined {
  return solvedIn(TRAIN_LEVELS, settings);
}

/** A level before its first order. */
export function startLevel(settings: TrainSettings, level: SolvedLevel): TrainState {
  const par = { units: Math.round(level.par * settings.capacity), proven: level.proven };
  return { ...layoutOf(level), settings, par };
}

/** The figures that a level adds to a score's. */
export function levelTally(state: TrainState): Record<string, number> {
  const { settings } = state;
  if (settings.level === undefined || !state.par) return {};
  const [par, spent] = [toEnergy(settings, state.par.units), toEnergy(settings, state.unitsSpent)];
  return { par, stars: state.status === "won" ? starsFor(TRAIN_LEVELS, par, spent) : 0 };
}
