import { excerpt } from "../../../common/format";
import type { Language } from "../../../common/language";
import type { BadSetting, Conflict, SettingSpec } from "../settings";
import type { GameWords } from "../words";
import { PLAY_WORDS } from "./play";

/** Why a value is refused, with what is allowed. */
export function badValue(given: string, spec: SettingSpec, lang: Language): string {
  const words = PLAY_WORDS[lang];
  return words.badValue(excerpt(given), words.allowed(spec));
}

/** Why a word is refused, with the words that are allowed. */
export function notOneOf(given: string, allowed: readonly string[], lang: Language): string {
  const choices = Object.fromEntries(allowed.map((word) => [word, []]));
  return badValue(given, { kind: "choice", choices, default: "" }, lang);
}

/** Why a game refuses its settings. */
export function settingsProblem(
  problem: BadSetting | Conflict,
  words: Pick<GameWords, "conflict">,
  lang: Language,
): string {
  if ("field" in problem) return badValue(problem.given, problem.field, lang);
  return words.conflict?.(problem) ?? problem.code;
}
