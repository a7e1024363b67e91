// A draft is an exercise that may not be finished: a text may be empty, and a check may have no step.

import { fileTitle } from "../../classroom/judges/words";
import { inEachLanguage, type Language, type Translated } from "../../common/language";
import { openChecks, type Check, type CheckHead, type Exercise } from "../format/exercise";
import { USUAL_OUT_OF } from "../format/read";

const NO_WORDS: Translated<string> = { en: "", fr: "" };

/** What a teacher starts from. */
export const BLANK: Exercise = {
  title: NO_WORDS,
  brief: NO_WORDS,
  outOf: USUAL_OUT_OF,
  checks: [],
};

/** The head of one more check, with an id that none of these has. */
export function nextHead(checks: readonly CheckHead[], says = NO_WORDS): CheckHead {
  const taken = new Set(checks.map(({ id }) => id));
  let number = checks.length + 1;
  while (taken.has(`check-${number}`)) number++;
  return { id: `check-${number}`, says, points: 1, isSecret: false };
}

/** A text in every language: where one was left empty, another stands for it. */
export function filledIn(words: Translated<string>): Translated<string> {
  const written = Object.values(words).find((text) => text.trim()) ?? "";
  return inEachLanguage((lang) => (words[lang].trim() || written).trim());
}

/** What a check is called. One that reads the files has a name without being given one. */
export function nameOfCheck(check: Check): Translated<string> {
  const says = filledIn(check.says);
  if (says.en !== "" || !("asks" in check)) return says;
  return inEachLanguage((lang) => fileTitle(check.asks, lang) ?? check.asks);
}

/** The exercise that a draft stands for. */
export function finished(draft: Exercise): Exercise {
  return {
    ...draft,
    title: filledIn(draft.title),
    brief: filledIn(draft.brief),
    starter: draft.starter?.trim() ? draft.starter : undefined,
    checks: draft.checks.map((check) => ({ ...check, says: nameOfCheck(check) })),
  };
}

/** Whether any of a draft's texts differs between the languages. */
export function isTranslated({ title, brief, checks }: Exercise): boolean {
  return [title, brief, ...checks.map(({ says }) => says)].some(({ en, fr }) => en !== fr);
}

/** The same draft, with the texts of one language standing for all. */
export function inOneLanguage(draft: Exercise, lang: Language): Exercise {
  const only = (words: Translated<string>): Translated<string> =>
    inEachLanguage(() => filledIn(words)[lang]);
  const checks = draft.checks.map((check) => ({ ...check, says: only(check.says) }));
  return { ...draft, title: only(draft.title), brief: only(draft.brief), checks };
}

/**
 * What pupils are given. An exercise must have some points, so where all are kept back, pupils can
 * at least check that their program compiles.
 */
export function pupilsCopy(exercise: Exercise): Exercise {
  const copy = { ...exercise, ...openChecks(exercise) };
  if (copy.checks.some(({ points }) => points > 0)) return copy;
  const compiles: Check = { ...nextHead(copy.checks), asks: "compiles" };
  return finished({ ...copy, checks: [...copy.checks, compiles] });
}
