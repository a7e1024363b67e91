// A game's settings as options: declaring them, and checking what was given.

import type { Command } from "commander";
import type { GameDefinition, ReadOptions } from "../../../../games/core/definition";
import { optionOf } from "../../../../common/format";
import type { GameTypes } from "../../../../games/core/game";
import type { Language } from "../../../../common/language";
import { levelText } from "../../../../games/core/levels/text";
import { LEVEL_WORDS } from "../../../../games/core/levels/words";
import { PLAY_WORDS } from "../../../../games/core/messages/play";
import { badValue, settingsProblem } from "../../../../games/core/messages/settings";
import {
  readSetting,
  type BadSetting,
  type Conflict,
  type GivenSettings,
  type SettingSpec,
} from "../../../../games/core/settings";
import { settingWords, type SettingWords } from "../../../../games/core/words";
import { readWhole } from "../../storage/files";
import { CLI_WORDS } from "../../views/messages/cli";
import { UserError } from "./user-error";

/** Adds an option for each of a game's settings but `except`, and for the files that it reads. */
export function addSettingOptions(
  command: Command,
  game: GameDefinition,
  lang: Language,
  except?: string,
): void {
  const { name } = CLI_WORDS[lang].placeholders;
  const words = game.words[lang];
  for (const [setting, spec] of Object.entries(game.rules.fields)) {
    if (setting === except) continue;
    const value = spec.kind === "flag" ? "" : ` <${spec.kind === "integer" ? "N" : name}>`;
    command.option(optionOf(setting) + value, describe(spec, settingWords(words, setting), lang));
  }
  for (const [option, takes] of Object.entries(game.fileOptions?.takes ?? {})) {
    const flags = `${optionOf(option)} <${takes === "number" ? "N" : name}>`;
    const { label } = settingWords(words, option);
    if (takes === "files") command.option(flags, label, collect);
    else command.option(flags, label);
  }
}

/** The parser of an option that can be repeated: it gives all the values, in order. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

function describe(spec: SettingSpec, { label, unset }: SettingWords, lang: Language): string {
  if (spec.kind === "flag") return label;
  const range =
    spec.kind === "integer"
      ? `${spec.min}-${spec.max}`
      : spec.kind === "choice"
        ? Object.keys(spec.choices).join(", ")
        : "";
  const text = range ? PLAY_WORDS[lang].concerning(label, range) : label;
  const fallback = String(spec.default ?? "") || unset;
  return fallback ? CLI_WORDS[lang].withDefault(text, fallback) : text;
}

/** The settings among a command's options, with any file that they name read. */
export function givenSettings(
  { rules, fileOptions }: GameDefinition,
  options: Readonly<Record<string, unknown>>,
  lang: Language,
): ReadOptions {
  const given = (names: object = {}): [string, unknown][] =>
    Object.entries(options).filter(
      ([name, value]) => Object.hasOwn(names, name) && value !== undefined,
    );
  const files = given(fileOptions?.takes);
  const all = Object.fromEntries([...given(rules.fields), ...files]);
  if (!fileOptions || files.length === 0) return { given: all };
  const read = fileOptions.read(all, readWhole, lang);
  if (!read.ok) throw new UserError(read.error.message);
  const isSeedIdle = options.seed !== undefined && levelText(read.value.given) !== undefined;
  return isSeedIdle ? { ...read.value, notice: LEVEL_WORDS[lang].noSeed } : read.value;
}

/** Checked settings, or a {@link UserError} that names the option at fault. */
export function checkedSettings(
  game: GameDefinition,
  given: GivenSettings,
  lang: Language,
): GameTypes["settings"] {
  const checked = game.rules.checkSettings(given);
  if (!checked.ok) throw settingsError(game, checked.error, lang);
  return checked.value;
}

/** The error for settings that a game refuses. */
export function settingsError(
  game: GameDefinition,
  problem: BadSetting | Conflict,
  lang: Language,
): UserError {
  const words = game.words[lang];
  const message = settingsProblem(problem, words, lang);
  if (!("field" in problem)) return new UserError(message);
  const { setting } = problem;
  const subject = setting === game.setup?.argument ? settingWords(words, setting).label : undefined;
  return new UserError(PLAY_WORDS[lang].concerning(subject ?? optionOf(setting), message));
}

/** The value of an option that must be a whole number in a range. */
export function wholeOption(
  option: string,
  given: string,
  min: number,
  max: number,
  lang: Language,
): number {
  const spec = { kind: "integer", min, max } as const;
  const value = readSetting(spec, given);
  if (typeof value === "number") return value;
  throw new UserError(PLAY_WORDS[lang].concerning(option, badValue(given, spec, lang)));
}
