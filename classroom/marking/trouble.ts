import type { InputProblem } from "../../common/input-files";
import type { Translated } from "../../common/language";
import { inputProblem } from "../../common/input-file-words";
import { say, type Phrases } from "../../common/phrases";
import { translated } from "./translated";

/** Why a hand-in got no verdict at all. */
export type Trouble =
  | { readonly code: "unread"; readonly file: string; readonly problem: InputProblem }
  | { readonly code: "archive"; readonly file: string }
  | { readonly code: "endless" | "outOfMemory" }
  | { readonly code: "fault"; readonly detail: string };

const TROUBLES: Translated<Phrases<Trouble, "code">> = {
  en: {
    unread: ({ file, problem }) => inputProblem(problem, file, "en"),
    archive: ({ file }) =>
      `${file} is not a zip, the only archive that Récré opens: unpack it first.`,
    endless: () => "Marking this hand-in did not come to an end, so it was stopped.",
    outOfMemory: () => "Marking this hand-in took too much memory, so it was stopped.",
    fault: ({ detail }) => `Récré met a fault of its own on this hand-in: ${detail}`,
  },
  fr: {
    unread: ({ file, problem }) => inputProblem(problem, file, "fr"),
    archive: ({ file }) =>
      `${file} n'est pas un zip, seule archive que Récré ouvre : il faut d'abord le décompresser.`,
    endless: () => "La correction de ce rendu n'en finissait pas : elle a été arrêtée.",
    outOfMemory: () => "La correction de ce rendu prenait trop de mémoire : elle a été arrêtée.",
    fault: ({ detail }) => `Récré a rencontré une erreur interne sur ce rendu : ${detail}`,
  },
};

/** Says why a hand-in was not marked, in every language. */
export function troubleInWords(trouble: Trouble): Translated<string> {
  return translated((lang) => say(TROUBLES[lang], "code", trouble));
}
