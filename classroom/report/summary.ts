// The figures and sentences that every view of a class gives, so that they all agree.

import { formatNumber } from "../../common/format";
import type { Language } from "../../common/language";
import type { AlikePair } from "../likeness/alike-pairs";
import {
  markFor,
  verdictOn,
  type Judgement,
  type MarkedClass,
  type MarkedCriterion,
  type MarkedHandIn,
} from "../marking/marked";
import type { Mark } from "../mark";
import type { Verdict } from "../verdict";
import { VERDICT_NAMES } from "../verdict-words";
import { REPORT_WORDS } from "./words";

/** A sign for each verdict, so that nothing depends on colour. */
export const SIGNS: Readonly<Record<Verdict, string>> = {
  pass: "✓",
  fail: "✗",
  review: "?",
  blocked: "–",
};

/** The most paths that a sentence lists. */
const MAX_LISTED = 6;

/** Whether a hand-in has a mark. One that was not marked has none until every criterion is ruled on. */
export function hasMark({ trouble, judgements, rulings = {} }: MarkedHandIn): boolean {
  return !trouble || (judgements.length > 0 && judgements.every(({ id }) => id in rulings));
}

/** How many hand-ins there are, and the mean and the median of those that have a mark. */
export function figuresOf(marked: MarkedClass, lang: Language): string[] {
  const words = REPORT_WORDS[lang];
  const { handIns, outOf } = marked;
  const marks = handIns
    .filter(hasMark)
    .map((handIn) => markFor(handIn, marked).mark)
    .sort((a, b) => a - b);
  const meanOf = (label: string, some: number[]): string => {
    const mark = some.reduce((a, b) => a + b, 0) / some.length;
    return words.labelled(label, markText({ mark, outOf }, lang));
  };
  const half = (marks.length - 1) / 2;
  const middle = marks.slice(Math.floor(half), Math.ceil(half) + 1);
  return [
    words.handIns(handIns.length, handIns.length - marks.length),
    ...(marks.length > 0 ? [meanOf(words.mean, marks), meanOf(words.median, middle)] : []),
  ];
}

/** How many verdicts await review, in the hand-ins that have a mark. */
export function reviewCount({ handIns, criteria }: MarkedClass): number {
  const verdicts = handIns
    .filter(hasMark)
    .flatMap((handIn) => criteria.map(({ id }) => verdictOn(handIn, id)));
  return verdicts.filter((verdict) => verdict === "review").length;
}

/** The criteria that some hand-in fails, the most often failed first. */
export function mostFailed(marked: MarkedClass): (MarkedCriterion & { count: number })[] {
  return marked.criteria
    .map((criterion) => ({ ...criterion, count: countOf(marked, criterion.id, "fail") }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
}

function countOf({ handIns }: MarkedClass, id: string, verdict: Verdict): number {
  return handIns.filter((handIn) => verdictOn(handIn, id) === verdict).length;
}

/** "12.5 / 20". */
export function markText({ mark, outOf }: Pick<Mark, "mark" | "outOf">, lang: Language): string {
  return `${formatNumber(mark, lang)} / ${formatNumber(outOf, lang)}`;
}

/** "2 pt to review" and "1 pt blocked", for those that there are. */
export function pointsApart({ review, blocked }: Mark, lang: Language): string[] {
  const words = REPORT_WORDS[lang];
  return [
    ...(review > 0 ? [words.toReview(formatNumber(review, lang))] : []),
    ...(blocked > 0 ? [words.areBlocked(formatNumber(blocked, lang))] : []),
  ];
}

/** The reason for the verdict that counts. */
export function reasonText(handIn: MarkedHandIn, judgement: Judgement, lang: Language): string {
  const { id, verdict, reason } = judgement;
  if (!handIn.rulings?.[id]) return handIn.trouble ? "" : reason[lang];
  return `${REPORT_WORDS[lang].ruled(VERDICT_NAMES[lang][verdict])} ${reason[lang]}`;
}

/** What a teacher should know of a hand-in's files: that it was not marked, or only in part. */
export function notesOn({ trouble, setAside }: MarkedHandIn, lang: Language): string[] {
  const words = REPORT_WORDS[lang];
  return [
    ...(trouble ? [`${words.notMarked}. ${trouble[lang]}`] : []),
    ...(setAside.length > 0 ? [words.setAside(pathList(setAside, lang))] : []),
  ];
}

/** The notes, for a view of the whole class: it also says why a program could hardly be played. */
export function classNotesOn(handIn: MarkedHandIn, lang: Language): string[] {
  const { judgements } = handIn;
  const blockedBy = (id: string): number => judgements.filter((one) => one.blockedBy === id).length;
  const causes = judgements.filter(({ id }) => blockedBy(id) > judgements.length / 2);
  return [...causes.map(({ reason }) => reason[lang]), ...notesOn(handIn, lang)];
}

/** The first few paths, and how many more there are. */
export function pathList(paths: readonly string[], lang: Language): string {
  const more = paths.length - MAX_LISTED;
  const listed = paths.slice(0, MAX_LISTED).join(", ");
  return more > 0 ? `${listed} ${REPORT_WORDS[lang].andMore(more)}` : listed;
}

/** A likeness from 0 to 1, as "93%". */
export function likenessText(likeness: number, lang: Language): string {
  return REPORT_WORDS[lang].percent(Math.round(100 * likeness));
}

/** The names by which the class knows the two authors of a pair. */
export function studentsIn(
  pair: AlikePair,
  { handIns }: MarkedClass,
  lang: Language,
): [string, string] {
  const studentOf = (name: string): string =>
    handIns.find((handIn) => handIn.name === name)?.student ?? name;
  return [studentOf(pair.a), pair.isSolution ? REPORT_WORDS[lang].solution : studentOf(pair.b)];
}
