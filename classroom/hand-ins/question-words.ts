// The questions for a teacher. The command and the site each add how to answer.

import type { Language, Translated } from "../../common/language";
import type { HandIn, Question } from "./settle";

const MAX_LISTED = 6;

type Ask = (students: string, choices: string, count: number) => string;

const QUESTIONS: Translated<Record<Question["code"], Ask>> = {
  en: {
    whichAssignment: (_, choices) =>
      `The class handed in several assignments: ${choices}. Which one is to be marked?`,
    whichProgram: (students, choices) =>
      `${students} handed in several programs: ${choices}. Which one is to be marked?`,
    oneStudent: (students, _, count) =>
      `Only their names tie the files of ${students} together. Of numbered ones, the last is marked. Is ${count > 1 ? "each hand-in" : "it all"} one pupil's?`,
  },
  fr: {
    whichAssignment: (_, choices) =>
      `La classe a rendu plusieurs devoirs : ${choices}. Lequel faut-il corriger ?`,
    whichProgram: (students, choices, count) =>
      `${students} ${count > 1 ? "ont" : "a"} rendu plusieurs programmes : ${choices}. Lequel faut-il corriger ?`,
    oneStudent: (students, _, count) =>
      `Seuls leurs noms relient les fichiers de ${students}. S'ils sont numérotés, le dernier est corrigé. ${count > 1 ? "Chaque rendu" : "Ce rendu"} est-il d'un seul élève ?`,
  },
};

/** A question in a sentence. */
export function questionInWords(
  question: Question,
  handIns: readonly Pick<HandIn, "name" | "student">[],
  lang: Language,
): string {
  const students = handIns.flatMap(({ name, student }) =>
    question.handIns.includes(name) ? student : [],
  );
  const listed =
    students.slice(0, MAX_LISTED).join(", ") + (students.length > MAX_LISTED ? "…" : "");
  return QUESTIONS[lang][question.code](listed, question.choices.join(", "), students.length);
}
