// Pupils and teachers both read these, so the French says neither « tu » nor « vous ».

import type { Failure } from "../../bots/sandbox/calls";
import { errorText } from "../../bots/words";
import type { Language, Translated } from "../../common/language";
import { say, type Phrases } from "../../common/phrases";
import type { FunctionReason } from "./reason";

const FAILURES: Translated<Phrases<Failure, "code">> = {
  en: {
    error: ({ line, ...error }) =>
      `Python stopped${line ? ` on line ${line}` : ""}. ${errorText(error, "en")}`,
    timeout: ({ line }) => `It did not come to an end${line ? `, and was on line ${line}` : ""}.`,
    flood: () => "It printed, returned or called far too much.",
  },
  fr: {
    error: ({ line, ...error }) =>
      `Python s'est arrêté${line ? ` à la ligne ${line}` : ""}. ${errorText(error, "fr")}`,
    timeout: ({ line }) => `Le calcul n'en finissait pas${line ? `, à la ligne ${line}` : ""}.`,
    flood: () => "Il y a eu beaucoup trop d'affichages, de résultats ou d'appels.",
  },
};

const REASONS: Translated<Phrases<FunctionReason, "code">> = {
  en: {
    right: ({ cases, standIns }) =>
      standIns.length === 0
        ? `Right on all ${cases} calls.`
        : `Right on all ${cases} calls, with Récré standing in for ${standIns.join(", ")}.`,
    missing: () => "The file has no function of this name.",
    unwritten: () => "It is not written yet, or has no return: it always gives None.",
    unloadable: ({ failure }) =>
      `The file cannot be run, so no function was tried. ${explainFailure(failure, "en")}`,
    wrong: ({ call, expected, got, prints }) =>
      `${call} should give ${expected}, but gave ${got}.` +
      (got === "None" && prints.length > 0 ? " To print a result is not to return it." : ""),
    failed: ({ call, expected, failure }) =>
      `${call} should give ${expected}. ${explainFailure(failure, "en")}`,
  },
  fr: {
    right: ({ cases, standIns }) =>
      standIns.length === 0
        ? `Juste sur les ${cases} appels.`
        : `Juste sur les ${cases} appels, Récré ayant remplacé ${standIns.join(", ")}.`,
    missing: () => "Le fichier n'a aucune fonction de ce nom.",
    unwritten: () =>
      "Elle n'est pas encore écrite, ou n'a pas de return : elle donne toujours None.",
    unloadable: ({ failure }) =>
      `Le fichier ne peut pas être exécuté : aucune fonction n'a été essayée. ${explainFailure(failure, "fr")}`,
    wrong: ({ call, expected, got, prints }) =>
      `${call} doit donner ${expected}, mais a donné ${got}.` +
      (got === "None" && prints.length > 0 ? " Afficher un résultat n'est pas le renvoyer." : ""),
    failed: ({ call, expected, failure }) =>
      `${call} doit donner ${expected}. ${explainFailure(failure, "fr")}`,
  },
};

/** Why a call came to nothing. */
export function explainFailure(failure: Failure, lang: Language): string {
  return say(FAILURES[lang], "code", failure);
}

/** Why a function got its verdict. */
export function explainFunction(reason: FunctionReason, lang: Language): string {
  return say(REASONS[lang], "code", reason);
}
