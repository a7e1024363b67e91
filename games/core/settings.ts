import { fail, ok, type Result } from "./result";
import { fold, lookUp, type Vocabulary } from "./vocabulary";

// Control characters, halves of a character, and the marks that reverse the direction of text.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;

/** What one setting may hold. Options, questions and saves are all checked against this. */
export type Field =
  | { kind: "integer"; min: number; max: number; default?: number }
  | { kind: "choice"; choices: Vocabulary<string>; default: string }
  | { kind: "flag"; default: boolean }
  | { kind: "text"; maxLength: number; default: string };

/** A game's settings by name. */
export type Fields = Readonly<Record<string, Field>>;

/** Settings as they arrive from outside: unchecked, and perhaps as text. */
export type GivenSettings = Readonly<Record<string, unknown>>;

/** A value that its field does not allow. */
export interface BadSetting {
  readonly code: "badSetting";
  readonly setting: string;
  readonly given: string;
  readonly field: Field;
}

/** Settings that are each allowed but make no game together. `settings` names those to change. */
export interface Conflict {
  readonly code: string;
  readonly settings: readonly string[];
}

/** The type of a checked setting. */
export type ValueOf<F extends Field> = F extends { choices: Vocabulary<infer Choice> }
  ? Choice
  : F extends { kind: "integer" }
    ? number | (F extends { default: number } ? never : undefined)
    : F extends { kind: "flag" }
      ? boolean
      : string;

/** The types of a whole set of checked settings. */
export type ValuesOf<F extends Fields> = { readonly [Name in keyof F]: ValueOf<F[Name]> };

/** Checks each given setting against its field, and fills in the defaults. */
export function readSettings<F extends Fields>(
  fields: F,
  given: GivenSettings,
): Result<ValuesOf<F>, BadSetting> {
  const values: Record<string, unknown> = {};
  for (const [setting, field] of Object.entries(fields)) {
    const raw = given[setting] ?? field.default;
    if (raw === undefined) continue;
    const value = readField(field, raw);
    if (value === undefined) {
      const text = typeof raw === "object" ? JSON.stringify(raw) : String(raw);
      return fail({ code: "badSetting", setting, given: text, field });
    }
    values[setting] = value;
  }
  return ok(values as ValuesOf<F>);
}

/** The value that `raw` stands for, or undefined if the field does not allow it. */
export function readField(field: Field, raw: unknown): number | string | boolean | undefined {
  switch (field.kind) {
    case "integer": {
      const value = typeof raw === "string" ? readInteger(raw) : raw;
      if (typeof value !== "number" || !Number.isInteger(value)) return undefined;
      return value >= field.min && value <= field.max ? value : undefined;
    }
    case "choice":
      return typeof raw === "string" ? lookUp(field.choices, raw) : undefined;
    case "flag":
      return typeof raw === "boolean" ? raw : undefined;
    case "text": {
      if (typeof raw !== "string") return undefined;
      const text = raw.replace(/\s/g, " ").replace(UNPRINTABLE, "").replace(/ +/g, " ");
      const tidy = text.normalize("NFC").trim() || field.default;
      return [...tidy].length <= field.maxLength ? tidy : undefined;
    }
  }
}

/** Digits only, so that "1e3", "0x10" and "" are not numbers. */
function readInteger(text: string): number | undefined {
  return /^\d+$/.test(fold(text)) ? Number(fold(text)) : undefined;
}
