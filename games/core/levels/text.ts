// The text of a level, as Récré writes it. parse.ts reads this, and what people type.

import { LANGUAGES, type Language } from "../../../common/language";
import { isTrack, type Level, type Levels } from "./level";

/** The name and the version of the format. */
export const LEVEL_FORMAT = { name: { en: "recre-level", fr: "recre-niveau" }, version: 1 };

/** The longest text of a level, in characters. */
export const MAX_LEVEL_LENGTH = 20_000;

/** The word that starts the line naming the game. */
export const GAME_KEY = { en: "game", fr: "jeu" };

/** The lines that present a level. The language of the key is that of the line. */
export const CAPTIONS = {
  title: { key: { en: "title", fr: "titre" }, maxLength: 40 },
  idea: { key: { en: "idea", fr: "idée" }, maxLength: 120 },
};

/** The first line of a level. */
export function headerLine(lang: Language): string {
  return `${LEVEL_FORMAT.name[lang]} version ${LEVEL_FORMAT.version}`;
}

/** The text of a level. Settings hold it in English, so that equal levels have equal texts. */
export function makeLevel(levels: Levels, level: Level, lang: Language = "en"): string {
  const captions = (["title", "idea"] as const).flatMap((caption) =>
    LANGUAGES.flatMap((each) => {
      const text = level[caption][each];
      return text ? `${CAPTIONS[caption].key[each]}: ${text}` : [];
    }),
  );
  const numbers = Object.entries(levels.numbers).map(
    ([name, { key }]) => `${key[lang]}: ${level.numbers[name]}`,
  );
  // Letters are twice as high as they are wide, so a field looks square with spaces between.
  const rows = isTrack(levels) ? level.rows : level.rows.map((row) => [...row].join(" "));
  const game = `${GAME_KEY[lang]}: ${levels.game}`;
  return [headerLine(lang), game, ...captions, ...numbers, "", ...rows, ""].join("\n");
}

const CAPTION_KEYS = Object.values(CAPTIONS).flatMap(({ key }) => Object.values(key));

/** A text from {@link makeLevel} without its title and idea: equal for levels that play the same. */
export function puzzleText(text: string): string {
  const isCaption = (line: string): boolean => CAPTION_KEYS.some((key) => line.startsWith(key));
  return text
    .split("\n")
    .filter((line) => !isCaption(line))
    .join("\n");
}

/** The text of the level that settings hold, if they hold one. */
export function levelText(settings: object): string | undefined {
  return "level" in settings && typeof settings.level === "string" ? settings.level : undefined;
}
