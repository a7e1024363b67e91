import { NAME_SETTING } from "../../core/player-name";
import type { Result } from "../../../common/result";
import {
  readSettings,
  type BadSetting,
  type SettingSpecs,
  type GivenSettings,
  type ValuesOf,
} from "../../core/settings";

/** What a player can set. */
export const SETTINGS = {
  name: { ...NAME_SETTING, default: "Camille" },
  support: {
    kind: "choice",
    choices: { fight: ["fight", "combat"], "two-turns": ["two-turns", "deux-tours"] },
    default: "fight",
  },
} as const satisfies SettingSpecs;

/** Checked settings. */
export type DungeonSettings = ValuesOf<typeof SETTINGS>;

/** Checks settings. */
export function checkSettings(given: GivenSettings): Result<DungeonSettings, BadSetting> {
  return readSettings(SETTINGS, given);
}
