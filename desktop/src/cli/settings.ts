// A game's settings as options: declaring them, and checking what was given.

import type { Command } from "commander";
import type { Kit } from "../play/kit";
import type { GameTypes } from "../../../games/core/game";
import {
  readSetting,
  type BadSetting,
  type Conflict,
  type SettingSpec,
  type GivenSettings,
} from "../../../games/core/settings";
import { optionOf } from "../../../games/core/format";
import type { Language } from "../../../games/core/language";
import { CLI_WORDS } from "../views/messages/cli";
import { badValue, settingsProblem } from "../views/problems";
import type { SettingWords } from "../views/view";
import { UserError } from "./user-error";

/** Adds an option for each of a game's settings, but those in `except`. */
export function addSettingOptions(
  command: Command,
  kit: Kit,
  lang: Language,
  except: readonly (string | undefined)[] = [],
): void {
  const { placeholders } = CLI_WORDS[lang];
  for (const [setting, words] of Object.entries(kit.view.words[lang].settings)) {
    if (except.includes(setting)) continue;
    // A setting with no field, like the snakes' board, is worded in full by its label.
    const field = kit.rules.fields[setting];
    const isNumber = field ? field.kind === "integer" : setting === "last";
    const value = field?.kind === "flag" ? "" : ` <${isNumber ? "N" : placeholders.name}>`;
    command.option(optionOf(setting) + value, field ? describe(field, words, lang) : words.label);
  }
}

function describe(field: SettingSpec, { label, unset }: SettingWords, lang: Language): string {
  const { withDefault, concerning } = CLI_WORDS[lang];
  if (field.kind === "flag") return label;
  const range =
    field.kind === "integer"
      ? `${field.min}-${field.max}`
      : field.kind === "choice"
        ? Object.keys(field.choices).join(", ")
        : "";
  return withDefault(range ? concerning(label, range) : label, String(field.default ?? unset));
}

/** The settings among a command's options, with a board file read if one is named. */
export async function givenSettings(
  kit: Kit,
  options: Readonly<Record<string, unknown>>,
  lang: Language,
): Promise<GivenSettings> {
  const names = Object.keys(kit.view.words[lang].settings);
  const given = Object.fromEntries(
    Object.entries(options).filter(([name, value]) => names.includes(name) && value !== undefined),
  );
  if (given.board === undefined && given.last === undefined) return given;
  const { withBoard } = await import("./board-option");
  return withBoard(given, lang);
}

/** Checked settings, or a {@link UserError} that names the option at fault. */
export function checkedSettings(
  kit: Kit,
  given: GivenSettings,
  lang: Language,
): GameTypes["settings"] {
  const checked = kit.rules.checkSettings(given);
  if (!checked.ok) throw settingsError(kit, checked.error, lang);
  return checked.value;
}

/** The error for settings that a game refuses. */
export function settingsError(kit: Kit, problem: BadSetting | Conflict, lang: Language): UserError {
  const words = kit.view.words[lang];
  const message = settingsProblem(problem, words, lang);
  if (!("field" in problem)) return new UserError(message);
  const { setting } = problem;
  const subject = setting === kit.argument ? words.settings[setting]?.label : undefined;
  return new UserError(CLI_WORDS[lang].concerning(subject ?? optionOf(setting), message));
}

/** The value of an option that must be a whole number in a range. */
export function wholeOption(
  option: string,
  given: string,
  min: number,
  max: number,
  lang: Language,
): number {
  const field = { kind: "integer", min, max } as const;
  const value = readSetting(field, given);
  if (typeof value === "number") return value;
  throw new UserError(CLI_WORDS[lang].concerning(option, badValue(given, field, lang)));
}
