import { fail, type Result } from "../../core/result";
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
} as const satisfies SettingSpecs;

/** Checked settings. `energy` is the most that the train holds. */
export type TrainSettings = ValuesOf<typeof SETTINGS>;

/** Why settings make no game. */
export type TrainConflict = { readonly settings: readonly string[] } & (
  | { readonly code: "trackTooShort"; readonly needed: number; readonly cells: number }
  | { readonly code: "noWinnableLayout"; readonly draws: number }
);

/** Checks settings. Lots and charging points each need a cell between garage and warehouse. */
export function checkSettings(
  given: GivenSettings,
): Result<TrainSettings, BadSetting | TrainConflict> {
  const read = readSettings(SETTINGS, given);
  if (!read.ok) return read;
  const needed = read.value.lots + read.value.chargers;
  const cells = (read.value.length ?? SETTINGS.length.max) - 2;
  if (needed <= cells) return read;
  return fail({ code: "trackTooShort", settings: ["lots", "chargers"], needed, cells });
}
