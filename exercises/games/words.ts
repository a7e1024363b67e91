// What a check is called, and what a teacher is told of a wrong file.

import { dequal } from "dequal/lite";
import { countEn, countFr, formatNumber } from "../../common/format";
import { inEachLanguage, type Language, type Translated } from "../../common/language";
import type { GameDefinition } from "../../games/core/definition";
import type { Levels } from "../../games/core/levels/level";
import { parseLevel } from "../../games/core/levels/parse";
import { numberOf, shippedNamed } from "../../games/core/levels/shipped";
import { levelTitle } from "../../games/core/levels/words";
import { textOfLevel, type GameCheck, type LevelsCheck, type UnseenCheck } from "./exercise";

const en = {
  allSecret: "Every check is kept back, so pupils would have nothing to practise on.",
  needsSeed: (length: number, example: string) =>
    `Unseen games need a seed of ${length} characters or more, which you keep from pupils. Put this line at the top of the file: “seed: ${example}”.`,
  tooManyLevels: (most: number) => `A check has at most ${most} levels.`,
  needsPercent: "This must be a percentage, as in “25%”. With “0%”, par must be matched.",
  noSuchLevel: (name: string, count: number) =>
    `“${name}” is not a level. Give a number from 1 to ${count}, a level's title, or the whole text of your own.`,
  thisLevel: "This level",
  needsWords: "Give the exercise a title and a brief.",
  needsCheck: "Add a check.",
  needsLevel: (check: number) => `Check ${check} needs a level.`,
  needsMean: (check: number) => `Check ${check} needs a goal, such as a mean score.`,
  needsGoal:
    "Say what these games must give: “mean: 100” or, in a game that can be won, “wins: yes”.",
};

const fr: typeof en = {
  allSecret:
    "Toutes les vérifications sont réservées : les élèves n'auraient rien pour s'entraîner.",
  needsSeed: (length, example) =>
    `Les parties inédites demandent une graine d'au moins ${length} caractères, cachée aux élèves. Mettez cette ligne en haut du fichier : « seed: ${example} ».`,
  tooManyLevels: (most) => `Une vérification compte au plus ${most} niveaux.`,
  needsPercent:
    "Il faut ici un pourcentage, comme « 25 % ». Avec « 0 % », il faut atteindre l'objectif.",
  noSuchLevel: (name, count) =>
    `« ${name} » n'est pas un niveau. Donnez un numéro de 1 à ${count}, le titre d'un niveau, ou tout le texte du vôtre.`,
  thisLevel: "Ce niveau",
  needsWords: "Donnez un titre et un énoncé à l'exercice.",
  needsCheck: "Ajoutez une vérification.",
  needsLevel: (check) => `Il faut un niveau à la vérification ${check}.`,
  needsMean: (check) => `Il faut un but à la vérification ${check}, comme un score moyen.`,
  needsGoal:
    "Dites ce que ces parties doivent donner : « mean: 100 » ou, dans un jeu qui se gagne, « wins: oui ».",
};

/** What is wrong with a file or a draft. */
export const FILE_WORDS: Translated<typeof en> = { en, fr };

const NAMES_EN = {
  quoted: (title: string) => `“${title}”`,
  levels: (count: number, list: string) => `Wins ${count > 1 ? "levels" : "level"} ${list}`,
  overPar: (percent: number): string => (percent > 0 ? `at most ${percent}% over par` : "at par"),
  instructions: (most: number) => `in ${countEn(most, "instruction")} at most`,
  wins: (games: number) => `Wins ${countEn(games, "unseen game")}`,
  withMean: (mean: string) => `with a mean of ${mean}`,
  mean: (mean: string, games: number) =>
    `Reaches a mean of ${mean} in ${countEn(games, "unseen game")}`,
};

const NAMES_FR: typeof NAMES_EN = {
  quoted: (title) => `« ${title} »`,
  levels: (count, list) => `Gagne ${count > 1 ? "les niveaux" : "le niveau"} ${list}`,
  overPar: (percent) =>
    percent > 0 ? `à ${percent} % au plus de l'objectif` : "en atteignant l'objectif",
  instructions: (most) => `en ${countFr(most, "instruction")} au plus`,
  wins: (games) => `Gagne ${countFr(games, "partie inédite", "parties inédites")}`,
  withMean: (mean) => `avec ${mean} de moyenne`,
  mean: (mean, games) =>
    `Atteint ${mean} de moyenne en ${countFr(games, "partie inédite", "parties inédites")}`,
};

const NAMES = { en: NAMES_EN, fr: NAMES_FR };

/** What a check asks, for one that its author has not named. */
export function usualName(check: GameCheck, { levels }: GameDefinition): Translated<string> {
  return inEachLanguage((lang) => {
    if ("games" in check) return nameOfUnseen(check, lang);
    return levels ? nameOfLevels(check, levels, lang) : check.id;
  });
}

/** Whether a check's author has named it. */
export function hasOwnName(check: GameCheck, game: GameDefinition): boolean {
  return check.says.en !== "" && !dequal(check.says, usualName(check, game));
}

/** The title of one of a check's levels, with its number if it is ours. */
export function titleOfLevel(levels: Levels, level: string, lang: Language): string {
  const parsed = parseLevel(levels, textOfLevel(levels, level));
  return parsed.ok ? levelTitle(levels, parsed.value, lang) : "?";
}

function nameOfLevels(check: LevelsCheck, levels: Levels, lang: Language): string {
  const words = NAMES[lang];
  const names = check.levels.map((level) => {
    const shipped = shippedNamed(levels, level);
    return shipped
      ? String(numberOf(levels, shipped))
      : words.quoted(titleOfLevel(levels, level, lang));
  });
  // British English has no comma before its "and".
  const list = new Intl.ListFormat(lang === "en" ? "en-GB" : lang).format(names);
  return [
    words.levels(names.length, list),
    ...(check.overPar === undefined ? [] : [words.overPar(check.overPar)]),
    ...(check.instructions === undefined ? [] : [words.instructions(check.instructions)]),
  ].join(", ");
}

function nameOfUnseen({ games, mean, wins }: UnseenCheck, lang: Language): string {
  const words = NAMES[lang];
  if (mean === undefined) return words.wins(games);
  const figure = formatNumber(mean, lang);
  return wins ? `${words.wins(games)}, ${words.withMean(figure)}` : words.mean(figure, games);
}
