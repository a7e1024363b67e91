// What is said of a level before and after it is played, in any game.

import { countEn, countFr, excerpt } from "../../../common/format";
import type { Language, Translated } from "../../../common/language";
import { PLAY_WORDS } from "../messages/play";
import type { Level, LevelPar, Levels } from "./level";
import { levelIn } from "./open";
import { numberOf, shippedLike, withOwnCaptions } from "./shipped";
import { MAX_STARS, type LevelTally } from "./stars";
import { levelText } from "./text";

const en = {
  level: "Level",
  untitled: "Untitled level",
  option: "Play a level: its number or name (see recre levels), or a level file",
  par: (cost: string, proven: boolean) => `Par: ${cost}${proven ? "" : " (best found)"}.`,
  stars: (stars: number) => `${countEn(stars, "star")} out of ${MAX_STARS}`,
  scale: (par: string, limit: string) => `Three stars for ${par}, two for up to ${limit}.`,
  atPar: "You matched par!",
  assisted: "assisted",
  next: (title: string, option: string) => `Next: ${title} (${option}).`,
  last: "That was the last level!",
  rank: (rank: number, of: number, assisted: boolean) =>
    `${rank === 1 ? "Best score" : `Rank ${rank} of ${of}`} for this level${assisted ? " (assisted)" : ""}.`,
  cannotWin: "This level can no longer be won: undo, or start again.",
  noSuchLevel: (name: string, count: number) =>
    `"${excerpt(name)}" is neither a level nor a file. Give a number from 1 to ${count}, a level's name, or the path of a level file.`,
  noSeed: "A level has no luck in it, so a seed changes nothing.",
  decidedByLevel: (option: string) => `${option} cannot go with --level: the level decides it.`,
};

const fr: typeof en = {
  level: "Niveau",
  untitled: "Niveau sans titre",
  option: "Jouer un niveau : son numéro ou son nom (voir recre niveaux), ou un fichier",
  par: (cost, proven) => `Objectif : ${cost}${proven ? "" : " (meilleur trouvé)"}.`,
  stars: (stars) => `${countFr(stars, "étoile")} sur ${MAX_STARS}`,
  scale: (par, limit) => `Trois étoiles pour ${par}, deux jusqu'à ${limit}.`,
  atPar: "Objectif atteint !",
  assisted: "aidé",
  next: (title, option) => `À suivre : ${title} (${option}).`,
  last: "C'était le dernier niveau !",
  rank: (rank, of, assisted) =>
    `${rank === 1 ? "Meilleur score" : `${rank}e sur ${of}`} pour ce niveau${assisted ? " (aidé)" : ""}.`,
  cannotWin: "Ce niveau n'est plus gagnable : annule, ou recommence.",
  noSuchLevel: (name, count) =>
    `« ${excerpt(name)} » n'est ni un niveau ni un fichier. Il faut un numéro de 1 à ${count}, le nom d'un niveau ou le chemin d'un fichier de niveau.`,
  noSeed: "Un niveau ne doit rien au hasard : la graine n'y change rien.",
  decidedByLevel: (option) => `${option} ne va pas avec --level : c'est le niveau qui en décide.`,
};

/** What every game says of its levels. */
export const LEVEL_WORDS: Translated<typeof en> = { en, fr };

/** A title or an idea in this language, or else in the one that it was written in. */
export function captionIn(caption: Level["title"], lang: Language): string {
  return caption[lang] || caption.en || caption.fr || "";
}

/** "Level 3: The pincer" for a shipped level, and the title alone for any other. */
export function levelTitle(levels: Levels, level: Level, lang: Language): string {
  const words = LEVEL_WORDS[lang];
  const shipped = shippedLike(levels, level);
  const own = withOwnCaptions(levels, level);
  const title = captionIn(own.title, lang) || shipped?.title[lang] || words.untitled;
  if (!shipped) return title;
  return PLAY_WORDS[lang].concerning(`${words.level} ${numberOf(levels, shipped)}`, title);
}

/** The title of the level that some settings hold, if they hold one. */
export function titleIn(
  levels: Levels | undefined,
  settings: object,
  lang: Language,
): string | undefined {
  if (!levels || levelText(settings) === undefined) return undefined;
  const level = levelIn(levels, settings);
  return level ? levelTitle(levels, level, lang) : LEVEL_WORDS[lang].untitled;
}

/** "Par: 5 turns." */
export function parSentence(levels: Levels, { par, proven }: LevelPar, lang: Language): string {
  return LEVEL_WORDS[lang].par(levels.words[lang].cost(par), proven);
}

/** What a win must cost to earn its stars. */
export function starScale(levels: Levels, par: number, lang: Language): string {
  const { cost } = levels.words[lang];
  return LEVEL_WORDS[lang].scale(cost(par), cost(levels.twoStarLimit(par)));
}

/** "2 stars out of 3", then praise or what it takes to earn more. */
export function starVerdict(
  levels: Levels,
  { par = 0, stars = 0 }: LevelTally,
  lang: Language,
): string {
  const words = LEVEL_WORDS[lang];
  return `${words.stars(stars)}. ${stars === MAX_STARS ? words.atPar : starScale(levels, par, lang)}`;
}

/** What a level asks of the player, and what its stars take. Any other game gives undefined. */
export function goalIn(
  levels: Levels | undefined,
  { par }: LevelTally,
  lang: Language,
): string | undefined {
  if (!levels || par === undefined) return undefined;
  return `${levels.words[lang].goal} ${starScale(levels, par, lang)}`;
}

/** A level's title, then its idea if it has one. */
export function levelHeading(levels: Levels, level: Level, lang: Language): string[] {
  const { idea } = withOwnCaptions(levels, level);
  return [levelTitle(levels, level, lang), captionIn(idea, lang)].filter(Boolean);
}
