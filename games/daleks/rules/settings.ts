import { NAME_SETTING, nameField } from "../../core/player-name";
import { ok, type Result } from "../../../common/result";
import {
  readSettings,
  type BadSetting,
  type SettingSpecs,
  type GivenSettings,
} from "../../core/settings";

/** What differs between the sets of rules. */
export interface Variant {
  readonly width: number;
  readonly height: number;
  readonly daleksPerWave: number;
  readonly maxDaleks: number;
  readonly creditsPerDalek: number;
  readonly zappersPerWave: number;
  /** Safe teleports gained at each wave; null where every teleport is safe. */
  readonly safeTeleportsPerWave: number | null;
  /** Whether a wave starts with no Dalek next to the Doctor. */
  readonly safeStart: boolean;
  readonly alwaysSafeMoves: boolean;
  readonly pushesHeaps: boolean;
  /** The fast Daleks that each wave after the first adds. */
  readonly fastPerWave: number;
}

const CLASSIC: Variant = {
  width: 30,
  height: 20,
  daleksPerWave: 5,
  maxDaleks: Infinity,
  creditsPerDalek: 5,
  zappersPerWave: 1,
  safeTeleportsPerWave: null,
  safeStart: true,
  alwaysSafeMoves: false,
  pushesHeaps: false,
  fastPerWave: 0,
};
const RISKY: Variant = { ...CLASSIC, safeTeleportsPerWave: 2 };
const SCRAP: Variant = { ...RISKY, pushesHeaps: true };

/** The standard game, three that each add to the one before, and BSD robots. */
export const VARIANTS = {
  classic: CLASSIC,
  risky: RISKY,
  scrap: SCRAP,
  fast: { ...SCRAP, fastPerWave: 1 },
  bsd: {
    ...CLASSIC,
    width: 59,
    height: 22,
    daleksPerWave: 10,
    maxDaleks: 40,
    creditsPerDalek: 10,
    zappersPerWave: 0,
    safeTeleportsPerWave: 0,
    safeStart: false,
    alwaysSafeMoves: true,
  },
} satisfies Record<string, Variant>;

/** What a player can set. The field's size has no default here, as it depends on the rules. */
export const SETTINGS = {
  rules: {
    kind: "choice",
    choices: {
      classic: ["classic", "classique", "standard"],
      risky: ["risky", "risque"],
      scrap: ["scrap", "ferraille"],
      fast: ["fast", "rapide", "rapides"],
      bsd: ["bsd"],
    },
    default: "classic",
  },
  width: { kind: "integer", min: 3, max: 1000 },
  height: { kind: "integer", min: 3, max: 1000 },
  // Wave 200,000 fills the largest field.
  wave: { kind: "integer", min: 1, max: 200_000, default: 1 },
  safeMoves: { kind: "flag", default: false },
  name: NAME_SETTING,
} as const satisfies SettingSpecs;

/** Checked settings. `wave` is the first one played. */
export interface DaleksSettings {
  readonly rules: keyof typeof VARIANTS;
  readonly width: number;
  readonly height: number;
  readonly wave: number;
  readonly safeMoves: boolean;
  readonly name?: string;
  /** The text of the level that is played in place of a seed's waves. */
  readonly level?: string;
}

/** Checks the settings of a dealt game, and takes what is missing from the chosen rules. */
export function checkDealt(given: GivenSettings): Result<DaleksSettings, BadSetting> {
  const read = readSettings(SETTINGS, given);
  if (!read.ok) return read;
  const { rules, width, height, wave, safeMoves } = read.value;
  const variant = VARIANTS[rules];
  return ok({
    rules,
    width: width ?? variant.width,
    height: height ?? variant.height,
    wave,
    safeMoves: safeMoves || variant.alwaysSafeMoves,
    ...nameField(read.value),
  });
}
