// Why the site cannot open something, in words that suit it.

import { optionOf } from "../../../common/format";
import { inEachLanguage, type Language, type Translated } from "../../../common/language";
import { fail, type Result } from "../../../common/result";
import type { GameDefinition } from "../../../games/core/definition";
import { shortLabel } from "../../../games/core/settings-summary";
import { settingWords } from "../../../games/core/words";

/** A problem in every language, as the language can change while it is on show. */
export interface Refusal {
  readonly code: string;
  readonly message: Translated<string>;
}

/** Fails with the message that `say` gives in each language. */
export function refuse(code: string, say: (lang: Language) => string): Result<never, Refusal> {
  return fail({ code, message: inEachLanguage(say) });
}

const QUOTED: Translated<(label: string) => string> = {
  en: (label) => `"${label}"`,
  fr: (label) => `« ${label} »`,
};

/** A game's message, with the start screen's fields in place of the command's options. */
export function namingFields(message: string, game: GameDefinition, lang: Language): string {
  const settings = Object.keys({ ...game.rules.fields, ...game.fileOptions?.takes });
  return settings.reduce((text, setting) => {
    const option = optionOf(setting);
    const field = QUOTED[lang](shortLabel(settingWords(game.words[lang], setting).label));
    const asWord = new RegExp(`(?<!\\S)${option}(?![\\w-])(?: FILE| FICHIER|( \\d+))?`, "g");
    // In brackets, an option only follows words that name its field already.
    return text
      .replaceAll(` (${option})`, "")
      .replace(asWord, (_, value?: string) => (value ? `${field} =${value}` : field));
  }, message);
}
