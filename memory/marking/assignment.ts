import type { Language, Translated } from "../../common/language";
import { say } from "../../common/phrases";
import { explainCrash } from "../../microbit/makecode/run/crash";
import { MICROBIT_FORMS, type Assignment } from "../../classroom/assignment";
import type { Rubric } from "../../classroom/rubric";
import { describe } from "../../classroom/seen";
import type { Finding } from "../../classroom/verdict";
import type { MemoryReason } from "./reason";
import { parseMemoryRubric, USUAL_RUBRIC, type Brief, type Criterion } from "./rubric";
import { EN } from "./words/en";
import { FR } from "./words/fr";
import type { MarkerWords } from "./words/words";

const WORDS: Translated<MarkerWords> = { en: EN, fr: FR };

/** The memory game as an assignment. `openMemoryHandIn` does the marking. */
export const MEMORY_ASSIGNMENT: Assignment<Brief, MemoryReason> = {
  ref: { name: "memory" },
  label: { en: "Memory game", fr: "Jeu de mémoire" },
  programs: MICROBIT_FORMS,
  rubric: USUAL_RUBRIC,
  parseRubric: parseMemoryRubric,
  title,
  explain,
};

function title(id: string, { brief }: Rubric<Brief>, lang: Language): string {
  const { titles } = WORDS[lang];
  return Object.hasOwn(titles, id) ? titles[id as Criterion](brief) : id;
}

function explain(finding: Finding<MemoryReason>, rubric: Rubric<Brief>, lang: Language): string {
  const { reason, verdict, blockedBy = "" } = finding;
  const words = WORDS[lang];
  if (reason.code === "blocked")
    return words.blocked(`${blockedBy} (${title(blockedBy, rubric, lang)})`);
  if (reason.code !== "played") return say(words.reasons, "code", reason);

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
