// What a draft lacks, in the words of the form, where a teacher sees no file.

import type { Language, Translated } from "../../common/language";
import { EXERCISE_LIMITS } from "../format/exercise";
import { sayExerciseProblem } from "../format/problem-words";
import type { ExerciseProblem } from "../format/read";
import type { Lack } from "./lacks";

const { outcomes } = EXERCISE_LIMITS;

const en = {
  noTitle: "Give the exercise a title.",
  noBrief: "Write the brief.",
  noChecks: "Add a check.",
  noName: "Give this check a name.",
  emptyList: "A repeat, or the list of tries, has no step yet.",
  triesEnd: "Each try must expect something.",
  notListed: `For all to come up, the last thing that a try expects must list from 2 to ${outcomes} results.`,
  tooLate: "An earliest time is later than its latest time, so nothing could pass.",
  text: "A text is empty.",
  range: "A range must start with its smaller number.",
  durations: "A length of time must start with its shorter end.",
};

const fr: typeof en = {
  noTitle: "Donnez un titre à l'exercice.",
  noBrief: "Écrivez l'énoncé.",
  noChecks: "Ajoutez une vérification.",
  noName: "Donnez un nom à cette vérification.",
  emptyList: "Une répétition, ou la liste des essais, n'a pas encore d'étape.",
  triesEnd: "Chaque essai doit attendre quelque chose.",
  notListed: `Pour que tous sortent, la dernière chose qu'attend un essai doit citer de 2 à ${outcomes} résultats.`,
  tooLate: "Un « au plus tôt » vient après son « au plus tard » : rien ne pourrait réussir.",
  text: "Un texte est vide.",
  range: "Un intervalle doit commencer par son plus petit nombre.",
  durations: "Une durée doit commencer par sa borne la plus courte.",
};

const WORDS: Translated<Readonly<Record<string, string>>> = { en, fr };

/** One sentence on what is still to do. */
export function explainLack(lack: Lack, lang: Language): string {
  const own = WORDS[lang][lack.code === "needs" ? lack.kind : lack.code];
  // The others are the file's own faults, whose line would mean nothing here.
  return own ?? sayExerciseProblem(lack as ExerciseProblem, lang);
}
