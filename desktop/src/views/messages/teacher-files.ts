import { INPUT_LIMITS } from "../../../../common/input-files";
import type { Language, Translated } from "../../../../common/language";
import { say, type Phrases } from "../../../../common/phrases";
import type { StoreProblem } from "../../../../games/core/storage/store";

/** Why a teacher's command cannot use a path. */
export type TeacherFileProblem =
  | StoreProblem
  | { readonly code: "tooManyFiles" | "wouldReplace" | "namedTwice"; readonly file: string };

const PROBLEMS: Translated<Phrases<TeacherFileProblem, "code">> = {
  en: {
    missing: ({ file }) => `There is no file or folder ${file}: check its name.`,
    noFolder: ({ file }) => `The folder for ${file} does not exist: choose another.`,
    notAFile: ({ file }) => `${file} is not a file: give a file's name.`,
    denied: ({ file }) => `Access to ${file} is denied: close it if it is open, or choose another.`,
    diskFull: ({ file }) => `The disk is too full for ${file}: free some space, or choose another.`,
    notUtf8: ({ file, isBinary }) =>
      isBinary
        ? `${file} is not plain text, but a picture, a document or the like: give another file.`
        : `${file} is not UTF-8 text: save it again as UTF-8.`,
    tooLarge: ({ file, megabytes }) => `${file} is too large: the limit is ${megabytes} MB.`,
    fileError: ({ file, reason }) =>
      `${file} cannot be used (${reason}): close it if it is open, or choose another.`,
    tooManyFiles: ({ file }) =>
      `${file} holds more than ${INPUT_LIMITS.files} files: give the class's own folder.`,
    wouldReplace: ({ file }) =>
      `${file} holds something else, and stays as it is: choose another name, or delete it first.`,
    namedTwice: ({ file }) => `${file} is named for two results: give each its own file.`,
  },
  fr: {
    missing: ({ file }) => `Il n'y a ni fichier ni dossier ${file} : vérifiez son nom.`,
    noFolder: ({ file }) => `Le dossier de ${file} n'existe pas : choisissez-en un autre.`,
    notAFile: ({ file }) => `${file} n'est pas un fichier : donnez un nom de fichier.`,
    denied: ({ file }) =>
      `L'accès à ${file} est refusé : fermez-le s'il est ouvert, ou choisissez-en un autre.`,
    diskFull: ({ file }) =>
      `Le disque est trop plein pour ${file} : faites de la place, ou choisissez-en un autre.`,
    notUtf8: ({ file, isBinary }) =>
      isBinary
        ? `${file} n'est pas du texte brut, mais une image, un document ou autre : donnez un autre fichier.`
        : `${file} n'est pas du texte en UTF-8 : enregistrez-le en UTF-8.`,
    tooLarge: ({ file, megabytes }) => `${file} est trop gros : la limite est de ${megabytes} Mo.`,
    fileError: ({ file, reason }) =>
      `${file} est inutilisable (${reason}) : fermez-le s'il est ouvert, ou choisissez-en un autre.`,
    tooManyFiles: ({ file }) =>
      `${file} contient plus de ${INPUT_LIMITS.files} fichiers : donnez le dossier de la classe.`,
    wouldReplace: ({ file }) =>
      `${file} contient autre chose, et reste tel quel : choisissez un autre nom, ou supprimez-le.`,
    namedTwice: ({ file }) =>
      `${file} est demandé pour deux résultats : donnez un fichier à chacun.`,
  },
};

/** A problem with a path, in one line that says « vous ». */
export function teacherFileProblem(problem: TeacherFileProblem, lang: Language): string {
  return say(PROBLEMS[lang], "code", problem);
}
