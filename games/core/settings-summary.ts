import type { GameDefinition } from "./definition";
import { excerpt } from "../../common/format";
import type { Language } from "../../common/language";
import { titleIn } from "./levels/words";
import { PLAY_WORDS } from "./messages/play";
import { unusualSettings } from "./ranking";
import { settingWords } from "./words";

/** A few words on each setting that is not the usual one, or the title of a level. */
export function settingsSummary(game: GameDefinition, settings: object, lang: Language): string[] {
  const level = titleIn(game.levels, settings, lang);
  if (level) return [level];
  return Object.entries(unusualSettings(game.rules, settings)).flatMap(([setting, value]) => {
    const { label, choices } = settingWords(game.words[lang], setting);
    if (value === undefined) return [];
    if (typeof value === "object" || value === true) return shortLabel(label);
    const said = shortLabel(choices?.[String(value)] ?? "") || excerpt(String(value));
    return PLAY_WORDS[lang].concerning(shortLabel(label), said);
  });
}

/** A label without the explanation that may follow it, after a colon or in brackets. */
export function shortLabel(label: string): string {
  return label.replace(/\s*[:(].*/s, "");
}
