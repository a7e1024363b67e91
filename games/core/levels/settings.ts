// A level travels in its game's settings, as `level`. Saves, undo and scores then need nothing new.

import { excerpt } from "../../../common/format";
import { fail, ok, type Problem, type Result } from "../../../common/result";
import { readSetting, type BadSetting, type GivenSettings, type SettingSpecs } from "../settings";
import type { Levels, Puzzle } from "./level";
import { openLevel } from "./open";
import { shippedNamed } from "./shipped";
import { makeLevel } from "./text";

/** How a game checks its settings. */
export interface SettingsRules<Settings, Error extends Problem> {
  readonly fields: SettingSpecs;
  /** Checks the settings of a game that a seed deals. */
  checkDealt(given: GivenSettings): Result<Settings, Error>;
  /** The settings that a level stands for. */
  settingsOf(puzzle: Puzzle): GivenSettings;
}

/** Checks settings that may hold a level, as a shipped level's name or as a text. */
export function checkLevelSettings<Settings extends object, Error extends Problem>(
  levels: Levels,
  { fields, checkDealt, settingsOf }: SettingsRules<Settings, Error>,
  given: GivenSettings,
): Result<Settings, Error | BadSetting> {
  if (given.level === undefined) return checkDealt(given);
  const asked = typeof given.level === "object" ? JSON.stringify(given.level) : String(given.level);
  const shipped = shippedNamed(levels, asked);
  const level = openLevel(levels, shipped ? makeLevel(levels, shipped) : asked);
  if (!level.ok)
    return badChoice(
      "level",
      asked,
      levels.shipped.map(({ name }) => name),
    );

  const free = Object.fromEntries(levels.freeSettings.map((name) => [name, given[name]]));
  const checked = checkDealt({ ...free, ...settingsOf(level.value) });
  if (!checked.ok) return checked;

  // A save repeats what its level decides. Any other value would be silently dropped.
  const decided = new Map(Object.entries(checked.value));
  for (const [setting, spec] of Object.entries(fields)) {
    const [raw, own] = [given[setting], decided.get(setting)];
    if (raw === undefined || setting in free) continue;
    if (own === undefined || readSetting(spec, raw) !== own) {
      return badChoice(setting, JSON.stringify(raw), own === undefined ? [] : [String(own)]);
    }
  }
  return ok({ ...checked.value, level: level.value.text });
}

function badChoice(setting: string, given: string, allowed: string[]): Result<never, BadSetting> {
  const choices = Object.fromEntries(allowed.map((word) => [word, [word]]));
  const field = { kind: "choice", choices, default: "" } as const;
  return fail({ code: "badSetting", setting, given: excerpt(given), field });
}
