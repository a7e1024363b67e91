import { LANGUAGES, type Language, type Translated } from "../../common/language";

/** A sentence in every language. */
export function translated(say: (lang: Language) => string): Translated<string> {
  return Object.fromEntries(LANGUAGES.map((lang) => [lang, say(lang)])) as Translated<string>;
}
