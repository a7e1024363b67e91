import type { InputProblem } from "../../common/input-files";
import { inEachLanguage, type Translated } from "../../common/language";
import { inputProblem } from "../../common/input-file-words";
import { say, type Phrases } from "../../common/phrases";

/** Why a hand-in got no verdict at all. */
export type Trouble =
  | { readonly code: "unread"; readonly file: string; readonly problem: InputProblem }
  | { readonly code: "archive"; readonly file: string }
  | {
      readonly code: "link" | "microbitClassroom" | "notAProgram";
      readonly file: string;
      /** The extensions of programs. */
      readonly wanted: readonly string[];
    }
  | { readonly code: "noProgram"; readonly wanted: readonly string[] }
  | { readonly code: "whichAssignment" | "whichProgram"; readonly choices: readonly string[] }
  | { readonly code: "endless" | "outOfMemory" }
  | { readonly code: "fault"; readonly detail: string };

const TROUBLES: Translated<Phrases<Trouble, "code">> = {
  en: {
    unread: ({ file, problem }) => inputProblem(problem, file, "en"),
    archive: ({ file }) =>
      `${file} is not a zip, the only archive that Récré opens: unpack it, or ask for a zip.`,
    link: ({ file, wanted }) =>
      `${file} holds a link, which Récré does not follow: ${askFor(wanted).en}`,
    microbitClassroom: ({ file, wanted }) =>
      `${file} is a session of micro:bit classroom, which Récré cannot open: for each pupil, ${askFor(wanted).en}`,
    notAProgram: ({ file, wanted }) =>
      `${file} is not a program that Récré can open: ${askFor(wanted).en}`,
    noProgram: ({ wanted }) => `No program was handed in for this assignment: ${askFor(wanted).en}`,
    whichAssignment: () => "It waits for the teacher to say which assignment is to be marked.",
    whichProgram: ({ choices }) =>
      `It holds several programs (${choices.join(", ")}), and waits for the teacher to choose one.`,
    endless: () => "Marking this hand-in did not come to an end, so it was stopped.",
    outOfMemory: () => "Marking this hand-in took too much memory, so it was stopped.",
    fault: ({ detail }) => `Récré met a fault of its own on this hand-in: ${detail}`,
  },
  fr: {
    unread: ({ file, problem }) => inputProblem(problem, file, "fr"),
    archive: ({ file }) =>
      `${file} n'est pas un zip, seule archive que Récré ouvre : décompressez-le, ou demandez un zip.`,
    link: ({ file, wanted }) =>
      `${file} contient un lien, que Récré ne suit pas : ${askFor(wanted).fr}`,
    microbitClassroom: ({ file, wanted }) =>
      `${file} est une séance de micro:bit classroom, que Récré n'ouvre pas : pour chaque élève, ${askFor(wanted).fr}`,
    notAProgram: ({ file, wanted }) =>
      `${file} n'est pas un programme que Récré peut ouvrir : ${askFor(wanted).fr}`,
    noProgram: ({ wanted }) =>
      `Aucun programme n'a été rendu pour ce devoir : ${askFor(wanted).fr}`,
    whichAssignment: () => "Ce rendu attend que l'enseignant dise quel devoir corriger.",
    whichProgram: ({ choices }) =>
      `Ce rendu contient plusieurs programmes (${choices.join(", ")}), et attend que l'enseignant en choisisse un.`,
    endless: () => "La correction de ce rendu n'en finissait pas : elle a été arrêtée.",
    outOfMemory: () => "La correction de ce rendu prenait trop de mémoire : elle a été arrêtée.",
    fault: ({ detail }) => `Récré a rencontré une erreur interne sur ce rendu : ${detail}`,
  },
};

function askFor(extensions: readonly string[]): Translated<string> {
  const list = extensions.map((extension) => `.${extension}`).join(", ");
  return {
    en: `ask for the program's own file (${list}).`,
    fr: `demandez le fichier du programme lui-même (${list}).`,
  };
}

/** Says why a hand-in was not marked, in every language. */
export function troubleInWords(trouble: Trouble): Translated<string> {
  return inEachLanguage((lang) => say(TROUBLES[lang], "code", trouble));
}
