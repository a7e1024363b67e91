import type { GameDefinition } from "../definition";
import { excerpt, optionOf } from "../format";
import type { Language } from "../language";
import { titleIn } from "../levels/words";
import { unusualSettings } from "../ranking";

/** What sets some settings apart: a level's title, or the options that are not the usual ones. */
export function settingsTitle(game: GameDefinition, settings: object, lang: Language): string {
  const options = (): string[] =>
    Object.entries(unusualSettings(game.rules, settings)).map(([setting, value]) => {
      // A whole board has no short spelling.
      const isSpelt = typeof value === "string" || typeof value === "number";
      return isSpelt ? `${optionOf(setting)} ${excerpt(String(value))}` : optionOf(setting);
    });
  return titleIn(game.levels, settings, lang) ?? options().join(" ");
}

/** A game's title, with its settings if they are not the usual ones. */
export function gameTitle(game: GameDefinition, settings: object, lang: Language): string {
  const { title } = game.words[lang];
  const unusual = settingsTitle(game, settings, lang);
  return unusual ? `${title} (${unusual})` : title;
}
