// Levels in the terminal: their list, and what is said once one is won.

import type { GameWithLevels } from "../../../games/core/definition";
import { formatNumber } from "../../../common/format";
import type { Language } from "../../../common/language";
import type { Level, Levels } from "../../../games/core/levels/level";
import { totalStars, type LevelProgress } from "../../../games/core/levels/progress";
import { nextLevel, numberOf, shippedLike } from "../../../games/core/levels/shipped";
import { MAX_STARS, starSigns, type LevelTally } from "../../../games/core/levels/stars";
import { LEVEL_WORDS, starVerdict } from "../../../games/core/levels/words";
import { padded, paint, widthOf, type Line } from "../terminal/text";
import { LEVELS_WORDS } from "./messages/levels";

/** A game's levels as a table. */
export function levelLines(
  game: GameWithLevels,
  progress: readonly LevelProgress[],
  lang: Language,
): Line[] {
  const widest = (text: (each: LevelProgress) => string): number =>
    Math.max(...progress.map((each) => widthOf(text(each))));
  const titles = widest(({ level }) => level.title[lang]);
  const names = widest(({ level }) => level.name);
  const rows = progress.map((each): Line => {
    const { name, title, par } = each.level;
    return [
      `${each.number}.`.padStart(4),
      paint("strong", ` ${padded(title[lang], titles)}  `),
      paint("faint", `${padded(name, names)}  `),
      `${LEVELS_WORDS[lang].par} ${formatNumber(par, lang).padEnd(5)}  `,
      paint("yellow", starsWon(each, lang)),
    ];
  });
  return [[paint("strong", game.words[lang].title), ` - ${totalLine(progress, lang)}`], ...rows];
}

/** "★★☆", and whether they were won with help. */
export function starsWon({ stars, assisted }: LevelProgress, lang: Language): string {
  return assisted ? `${starSigns(stars)} (${LEVEL_WORDS[lang].assisted})` : starSigns(stars);
}

/** "7 of 60 stars". */
export function totalLine(progress: readonly LevelProgress[], lang: Language): string {
  return LEVELS_WORDS[lang].total(totalStars(progress), MAX_STARS * progress.length);
}

/** The stars of a win, then which level comes next. */
export function winLines(
  levels: Levels,
  level: Level,
  tally: LevelTally,
  lang: Language,
): string[] {
  const words = LEVEL_WORDS[lang];
  const verdict = `${starSigns(tally.stars ?? 0)} ${starVerdict(levels, tally, lang)}`;
  const next = nextLevel(levels, level);
  if (next) return [verdict, words.next(next.title[lang], `--level ${numberOf(levels, next)}`)];
  return shippedLike(levels, level) ? [verdict, words.last] : [verdict];
}
