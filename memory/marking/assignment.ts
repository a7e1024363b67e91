import type { Language, Translated } from "../../common/language";
import { say } from "../../common/phrases";
import { explainCrash } from "../../microbit/board/crash";
import { MICROBIT_FORMS, type Assignment } from "../../classroom/assignment";
import { explainFileReason, fileTitle, isFileReason } from "../../classroom/judges/words";
import type { Rubric } from "../../classroom/rubric";
import { describe } from "../../classroom/seen";
import type { Finding } from "../../classroom/verdict";
import type { MemoryReason } from "./reason";
import { parseMemoryRubric, USUAL_RUBRIC, type Brief, type PlayedCriterion } from "./rubric";
import { BRIEF_FIELDS } from "./rubric-form";
import SOLUTION from "./solution.json";
import { EN } from "./words/en";
import { FR } from "./words/fr";
import type { MarkerWords } from "./words/words";

const WORDS: Translated<MarkerWords> = { en: EN, fr: FR };

/** The memory game as an assignment. `openMemoryHandIn` does the marking. */
export const MEMORY_ASSIGNMENT: Assignment<Brief, MemoryReason> = {
  ref: { name: "memory" },
  label: { en: "Memory game", fr: "Jeu de mémoire" },
  programs: MICROBIT_FORMS,
  solution: SOLUTION,
  rubric: USUAL_RUBRIC,
  briefFields: BRIEF_FIELDS,
  parseRubric: parseMemoryRubric,
  title,
  explain,
};

function title(id: string, { brief }: Rubric<Brief>, lang: Language): string {
  const { titles } = WORDS[lang];
  return Object.hasOwn(titles, id)
    ? titles[id as PlayedCriterion](brief)
    : (fileTitle(id, lang) ?? id);
}

function explain(finding: Finding<MemoryReason>, rubric: Rubric<Brief>, lang: Language): string {
  const { reason, verdict, blockedBy } = finding;
  const words = WORDS[lang];
  if (isFileReason(reason)) {
    return explainFileReason({ reason, blockedBy }, (id) => title(id, rubric, lang), lang);
  }
  if (reason.code === "tooSlow") return words.tooSlow;

  const { action, expected, shown, seconds, crash, doubt } = reason;
  const sentences = [
    say(words.actions, "type", action),
    verdict !== "pass" && words.expected(say(words.expectations, "type", expected, rubric.brief)),
    words.shown(describe(shown, lang), seconds),
    crash && explainCrash(crash, lang),
    doubt && words.doubts[doubt],
  ];
  return sentences.filter(Boolean).join(" ");
}
