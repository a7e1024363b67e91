import type { BadSetting, Conflict, SettingSpec } from "../../../games/core/settings";
import { shorten } from "../terminal/text";
import type { Language } from "../../../games/core/language";
import { PLAY_WORDS } from "./messages/play";
import type { GameWords } from "./view";

/** The most columns of a user's text that a message repeats. */
export const MAX_QUOTED = 40;

/** Why a value is refused, with what is allowed. */
export function badValue(given: string, field: SettingSpec, lang: Language): string {
  const words = PLAY_WORDS[lang];
  return words.badValue(shorten(given, MAX_QUOTED), words.allowed(field));
}

/** Why a game refuses its settings. */
export function settingsProblem(
  problem: BadSetting | Conflict,
  words: GameWords,
  lang: Language,
): string {
  if ("field" in problem) return badValue(problem.given, problem.field, lang);
  return words.conflict?.(problem) ?? problem.code;
}
