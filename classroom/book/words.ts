import type { Language, Translated } from "../../common/language";
import { say, type Phrases } from "../../common/phrases";
import { MAX_HAND_INS } from "../hand-ins/read-hand-in";
import { CLASS_LIMITS, type ClassProblem } from "./class-file";

const PROBLEMS: Translated<Phrases<ClassProblem, "code", string>> = {
  en: {
    notAClass: (_, file) => `${file} is not a class that Récré saved.`,
    damaged: (_, file) => `${file} is damaged or cut short: save the class again.`,
    tooLarge: (_, file) =>
      `${file} holds more than a class's file can, which is ${CLASS_LIMITS.megabytes} MB and ${MAX_HAND_INS} pupils.`,
    newer: (_, file) => `${file} comes from a newer Récré: update Récré to open it.`,
  },
  fr: {
    notAClass: (_, file) => `${file} n'est pas une classe enregistrée par Récré.`,
    damaged: (_, file) => `${file} est abîmé ou tronqué : enregistrez de nouveau la classe.`,
    tooLarge: (_, file) =>
      `${file} dépasse ce que tient le fichier d'une classe, soit ${CLASS_LIMITS.megabytes} Mo et ${MAX_HAND_INS} élèves.`,
    newer: (_, file) => `${file} vient d'un Récré plus récent : mettez Récré à jour pour l'ouvrir.`,
  },
};

/** Why a class's file cannot be opened or made, in one sentence. */
export function classProblem(problem: ClassProblem, file: string, lang: Language): string {
  return say(PROBLEMS[lang], "code", problem, file);
}
