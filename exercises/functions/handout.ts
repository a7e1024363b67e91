// All that a pupil is told.

import { formatNumber } from "../../common/format";
import type { Language, Translated } from "../../common/language";
import { pointsOf, type FunctionsExercise } from "./exercise";
import { writtenCall, type Explained } from "./rule-function";
import { SETS } from "./sets";
import { written } from "./values";

const en = {
  fairness:
    "Keep each function's name and parameters, and return its result: what it prints does not count. A list may stand for a tuple. You may add functions of your own. A function may call those before it, and a mistake in one of those costs only that one's points. But one syntax error keeps Python from reading the whole file: no function can then be tried, and your teacher has to decide. So run or check your file before you hand it in.",
  points: (points: number) => `${formatNumber(points, "en")} ${points === 1 ? "point" : "points"}`,
  unmarked: "not marked",
};

const fr: typeof en = {
  fairness:
    "Garde le nom et les paramètres de chaque fonction, et renvoie son résultat avec return : ce qu'elle affiche ne compte pas. Une liste peut remplacer un tuple. Tu peux ajouter tes propres fonctions. Une fonction peut appeler celles qui la précèdent : une erreur dans l'une d'elles ne coûte que les points de celle-là. Mais une seule erreur de syntaxe empêche Python de lire tout le fichier : aucune fonction ne peut alors être essayée, et c'est à ton professeur de décider. Lance ou vérifie donc ton fichier avant de le rendre.",
  points: (points) => `${formatNumber(points, "fr")} ${points < 2 ? "point" : "points"}`,
  unmarked: "non notée",
};

const WORDS: Translated<typeof en> = { en, fr };

/** The paragraphs that come before the functions. */
export function introductionOf({ game, brief }: FunctionsExercise, lang: Language): string[] {
  return [brief[lang], SETS[game].setting[lang], WORDS[lang].fairness];
}

/** What a function is worth, in words. */
export function worthOf(exercise: FunctionsExercise, name: string, lang: Language): string {
  const points = pointsOf(exercise, name);
  return points === undefined ? WORDS[lang].unmarked : WORDS[lang].points(points);
}

/** An example: a call, an arrow, and its result. */
export function writtenExample(rule: Explained, example: readonly unknown[]): string {
  return `${writtenCall(rule, example.slice(0, -1))} → ${written(example.at(-1), rule.gives.form)}`;
}

/** The whole handout, as plain text. */
export function handoutOf(exercise: FunctionsExercise, lang: Language): string {
  const parts = SETS[exercise.game].functions.map((rule, i) => {
    const { name, parameters, says, rules } = rule;
    return [
      `${i + 1}. ${name}(${parameters}) [${worthOf(exercise, name, lang)}]`,
      `${says[lang]}.`,
      ...rules.flatMap((one) => [
        `- ${one[lang]}`,
        ...one.examples.map((example) => `    ${writtenExample(rule, example)}`),
      ]),
    ].join("\n");
  });
  return [...introductionOf(exercise, lang), ...parts].join("\n\n");
}
