import type { InputProblem } from "./input-files";
import type { Language, Translated } from "./language";
import { say, type Phrases } from "./phrases";

const PROBLEMS: Translated<Phrases<InputProblem, "code", string>> = {
  en: {
    damaged: (_, file) => `${file} is damaged or cut short: another copy is needed.`,
    encrypted: (_, file) => `${file} is locked by a password: a copy without one is needed.`,
    unsupported: (_, file) => `${file} is packed in a way that Récré cannot read: unpack it first.`,
    unreadable: (_, file) => `${file} cannot be read: access is denied, or it has been moved.`,
    tooLarge: ({ limit }, file) => `${file} is too large: the limit is ${limit} MB.`,
    tooManyFiles: ({ limit }, file) => `${file} holds too many files: the limit is ${limit}.`,
    tooDeep: ({ limit }, file) => `${file} lies within more than ${limit} zips: unpack it first.`,
  },
  fr: {
    damaged: (_, file) => `${file} est abîmé ou incomplet : il en faut une autre copie.`,
    encrypted: (_, file) => `${file} est protégé par un mot de passe : il en faut une copie sans.`,
    unsupported: (_, file) =>
      `${file} est compressé d'une façon que Récré ne lit pas : il faut d'abord le décompresser.`,
    unreadable: (_, file) => `${file} est illisible : l'accès est refusé, ou il a été déplacé.`,
    tooLarge: ({ limit }, file) => `${file} est trop gros : la limite est de ${limit} Mo.`,
    tooManyFiles: ({ limit }, file) =>
      `${file} contient trop de fichiers : la limite est de ${limit}.`,
    tooDeep: ({ limit }, file) =>
      `${file} est enfoui dans plus de ${limit} zips : il faut d'abord le décompresser.`,
  },
};

/** Why a given file cannot be read, in one sentence. */
export function inputProblem(problem: InputProblem, file: string, lang: Language): string {
  return say(PROBLEMS[lang], "code", problem, file);
}
