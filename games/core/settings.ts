import { fail, ok, type Result } from "../../common/result";
import { fold, lookUp, type Vocabulary } from "../../common/vocabulary";

// Control characters, halves of a character, and the marks that reverse the direction of text.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;

/** What one setting may hold. Options, questions and saves are all checked against this. */
export type SettingSpec =
  | { kind: "integer"; min: number; max: number; default?: number }
  | { kind: "choice"; choices: Vocabulary<string>; default: string }
  | { kind: "flag"; default: boolean }
  | { kind: "text"; maxLength: number; default: string };

/** A game's settings by name. */
export type SettingSpecs = Readonly<Record<string, SettingSpec>>;

/** Settings as they arrive from outside: unchecked, and perhaps as text. */
export type GivenSettings = Readonly<Record<string, unknown>>;

/** A value that its spec does not allow. */
export interface BadSetting {
  readonly code: "badSetting";
  readonly setting: string;
  readonly given: string;
  readonly field: SettingSpec;
}

/** Settings that are each allowed but make no game together. `settings` names those to change. */
export interface Conflict {
  readonly code: string;
  readonly settings: readonly string[];
}

/** The type of a checked setting. */
export type ValueOf<Spec extends SettingSpec> = Spec extends { choices: Vocabulary<infer Choice> }
  ? Choice
  : Spec extends { kind: "integer" }
    ? number | (Spec extends { default: number } ? never : undefined)
    : Spec extends { kind: "flag" }
      ? boolean
      : string;

/** The types of a whole set of checked settings. */
export type ValuesOf<Spec extends SettingSpecs> = {
  readonly [Name in keyof Spec]: ValueOf<Spec[Name]>;
};

/** Checks each given setting against its spec, and fills in the defaults. */
export function readSettings<Spec extends SettingSpecs>(
  specs: Spec,
  given: GivenSettings,
): Result<ValuesOf<Spec>, BadSetting> {
  const values: Record<string, unknown> = {};
  for (const [setting, spec] of Object.entries(specs)) {
    const raw = given[setting] ?? spec.default;
    if (raw === undefined) continue;
    const value = readSetting(spec, raw);
    if (value === undefined) {
      const text = typeof raw === "object" ? JSON.stringify(raw) : String(raw);
      return fail({ code: "badSetting", setting, given: text, field: spec });
    }
    values[setting] = value;
  }
  return ok(values as ValuesOf<Spec>);
}

/** The value that `raw` stands for, or undefined if the spec does not allow it. */
export function readSetting(
  spec: SettingSpec,
  raw: unknown,
): number | string | boolean | undefined {
  switch (spec.kind) {
    case "integer": {
      const value = typeof raw === "string" ? readInteger(raw) : raw;
      if (typeof value !== "number" || !Number.isInteger(value)) return undefined;
      return value >= spec.min && value <= spec.max ? value : undefined;
    }
    case "choice":
      return typeof raw === "string" ? lookUp(spec.choices, raw) : undefined;
    case "flag":
      return typeof raw === "boolean" ? raw : undefined;
    case "text": {
      if (typeof raw !== "string") return undefined;
      const text = raw.replace(/\s/g, " ").replace(UNPRINTABLE, "").replace(/ +/g, " ");
      const tidy = text.normalize("NFC").trim() || spec.default;
      return [...tidy].length <= spec.maxLength ? tidy : undefined;
    }
  }
}

/** Digits only, so that "1e3", "0x10" and "" are not numbers. */
function readInteger(text: string): number | undefined {
  return /^\d+$/.test(fold(text)) ? Number(fold(text)) : undefined;
}
