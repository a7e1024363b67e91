import { NAME_SETTING, nameField } from "../../core/player-name";
import { fail, ok, type Result } from "../../../common/result";
import {
  readSettings,
  type BadSetting,
  type SettingSpecs,
  type GivenSettings,
  type ValuesOf,
} from "../../core/settings";

/** What a player can set. With no length, the track's is drawn at random. */
export const SETTINGS = {
  moveCost: { kind: "integer", min: 1, max: 1000, default: 1 },
  craneCost: { kind: "integer", min: 0, max: 1000, default: 5 },
  lots: { kind: "integer", min: 1, max: 98, default: 5 },
  chargers: { kind: "integer", min: 0, max: 97, default: 3 },
  energy: { kind: "integer", min: 1, max: 1_000_000, default: 100 },
  capacity: { kind: "integer", min: 1, max: 1000, default: 20 },
  length: { kind: "integer", min: 50, max: 100 },
  anyLayout: { kind: "flag", default: false },
  name: NAME_SETTING,
} as const satisfies SettingSpecs;

/** Checked settings. `energy` is the most that the train holds. */
export interface TrainSettings extends Omit<ValuesOf<typeof SETTINGS>, "name"> {
  readonly name?: string;
  /** The text of the level that is played in place of a seed's layout. */
  readonly level?: string;
}

/** Why settings make no game. */
export type TrainConflict = { readonly settings: readonly string[] } & (
  | { readonly code: "trackTooShort"; readonly needed: number; readonly cells: number }
  | { readonly code: "noWinnableLayout"; readonly draws: number }
);

/** Checks the settings of a dealt game. Lots and charging points each need a cell of their own. */
export function checkDealt(
  given: GivenSettings,
): Result<TrainSettings, BadSetting | TrainConflict> {
  const read = readSettings(SETTINGS, given);
  if (!read.ok) return read;
  const { name, ...settings } = read.value;
  const needed = settings.lots + settings.chargers;
  const cells = (settings.length ?? SETTINGS.length.max) - 2;
  if (needed <= cells) return ok({ ...settings, ...nameField({ name }) });
  return fail({ code: "trackTooShort", settings: ["lots", "chargers"], needed, cells });
}
