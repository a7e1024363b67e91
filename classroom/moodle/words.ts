import type { Language, Translated } from "../../common/language";
import { say, type Phrases } from "../../common/phrases";
import type { ForMoodle } from "./give-back";
import type { WorksheetProblem } from "./worksheet";

type Students = ForMoodle["students"];

const PROBLEMS: Translated<Phrases<WorksheetProblem, "code", string>> = {
  en: {
    notAWorksheet: (_, file) =>
      `${file} is not Moodle's grading worksheet, in English or French: download that from the assignment's list of submissions.`,
    notPoints: (_, file) => `${file} is graded on a scale of words: set the assignment to points.`,
    badRow: ({ row }, file) =>
      `Row ${row} of ${file} is not as Moodle wrote it: download it again.`,
  },
  fr: {
    notAWorksheet: (_, file) =>
      `${file} n'est pas le formulaire d'évaluation de Moodle, en français ou en anglais : téléchargez-le depuis la liste des travaux remis.`,
    notPoints: (_, file) =>
      `${file} est noté selon un barème de mots : réglez le devoir en points.`,
    badRow: ({ row }, file) =>
      `La ligne ${row} de ${file} n'est pas telle que Moodle l'a écrite : téléchargez-le à nouveau.`,
  },
};

const STUDENTS: Translated<Record<keyof Students, string>> = {
  en: {
    onlyInWorksheet: "In the worksheet, with no hand-in:",
    onlyInClass: "Not found in the worksheet, so given nothing:",
    notMarked: "Not marked, so left as they were in the worksheet:",
    toReview: "Given a mark without the points that await review:",
  },
  fr: {
    onlyInWorksheet: "Dans le formulaire, mais sans rendu :",
    onlyInClass: "Rendus introuvables dans le formulaire, donc sans note :",
    notMarked: "Rendus non corrigés, dont la ligne reste telle quelle :",
    toReview: "Notes sans les points qui restent à revoir :",
  },
};

/** Why a worksheet cannot be used, in one sentence. */
export function worksheetProblem(problem: WorksheetProblem, file: string, lang: Language): string {
  return say(PROBLEMS[lang], "code", problem, file);
}

/** A sentence for each list that names anyone. */
export function moodleNotes(students: Students, lang: Language): string[] {
  const lists = Object.keys(STUDENTS[lang]) as (keyof Students)[];
  return lists.flatMap((list) =>
    students[list].length > 0 ? `${STUDENTS[lang][list]} ${students[list].join(", ")}.` : [],
  );
}
