import type { GameDefinition } from "../definition";
import type { Language } from "../../../common/language";
import { settingsSummary } from "../settings-summary";

/** What sets some settings apart, in words: a level's title, or those that are not the usual ones. */
export function settingsTitle(game: GameDefinition, settings: object, lang: Language): string {
  return settingsSummary(game, settings, lang).join(", ");
}

/** A game's title, with its settings if they are not the usual ones. */
export function gameTitle(game: GameDefinition, settings: object, lang: Language): string {
  const { title } = game.words[lang];
  const unusual = settingsTitle(game, settings, lang);
  return unusual ? `${title} (${unusual})` : title;
}
