// A marked class, as plain data. Its sentences are already written, in every language, so that
// a report needs no assignment and stored work does not depend on how reasons are coded.

import { inEachLanguage, type Translated } from "../../common/language";
import type { Assignment, Code } from "../assignment";
import type { AlikePair } from "../likeness/alike-pairs";
import type { NamedCode } from "../likeness/compare-class";
import { markOf, type Mark } from "../mark";
import type { Replay } from "../../microbit/watch/replay";
import { MAX_POINTS, numberBetween, type Rubric } from "../rubric";
import type { Verdict } from "../verdict";
import type { HandIn } from "../hand-ins/settle";

/** A criterion that the class is marked on. */
export interface MarkedCriterion {
  readonly id: string;
  readonly weight: number;
  readonly title: Translated<string>;
}

/** The marker's verdict on one criterion. */
export interface Judgement {
  readonly id: string;
  readonly verdict: Verdict;
  readonly reason: Translated<string>;
  readonly blockedBy?: string;
  readonly replay?: Replay;
  /** The text of a save. */
  readonly game?: string;
}

/** What marking one hand-in gives. */
export interface Outcome {
  readonly judgements: readonly Judgement[];
  readonly code?: Code;
  /** Why it could not be marked. Every criterion then awaits review. */
  readonly trouble?: Translated<string>;
}

/** The verdicts that a teacher can give. */
export type Ruling = "pass" | "fail";

/** One hand-in, with its verdicts and what the teacher has added. */
export interface MarkedHandIn extends Outcome {
  readonly name: string;
  readonly student: string;
  readonly moodle?: HandIn["moodle"];
  /** The paths of its files. */
  readonly files: readonly string[];
  /** The paths of its programs that were not marked. */
  readonly setAside: readonly string[];
  /** The teacher's own verdicts, by criterion. They replace the marker's. */
  readonly rulings?: Readonly<Record<string, Ruling>>;
  readonly comment?: string;
}

/** What marks are worked out from. */
export interface Scale {
  readonly outOf: number;
  readonly criteria: readonly MarkedCriterion[];
}

/** All that a table, a CSV file or a report shows. */
export interface MarkedClass extends Scale {
  readonly handIns: readonly MarkedHandIn[];
  readonly similar: readonly AlikePair[];
  /** The starter code that likeness discounts. */
  readonly template?: string;
  /** The paths of the files that are no student's. */
  readonly strays: readonly string[];
}

/** The criteria of a rubric, in its order. */
export function criteriaOf<Brief>(
  assignment: Pick<Assignment<Brief>, "title">,
  rubric: Rubric<Brief>,
): MarkedCriterion[] {
  return Object.entries(rubric.weights).map(([id, weight]) => {
    return { id, weight, title: inEachLanguage((lang) => assignment.title(id, rubric, lang)) };
  });
}

/** The verdict that counts: the teacher's, or else the marker's. */
export function verdictOn({ rulings, judgements }: MarkedHandIn, id: string): Verdict {
  return rulings?.[id] ?? judgements.find((judgement) => judgement.id === id)?.verdict ?? "review";
}

/** The mark of a hand-in, and the points that are neither earned nor lost. */
export function markFor(handIn: MarkedHandIn, { criteria, outOf }: Scale): Mark {
  const weights = Object.fromEntries(criteria.map(({ id, weight }) => [id, weight]));
  const verdicts = criteria.map(({ id }) => ({ id, verdict: verdictOn(handIn, id) }));
  return markOf(verdicts, { weights, outOf });
}

/** A hand-in with its outcome. */
export function withOutcome(handIn: HandIn, outcome: Outcome): MarkedHandIn {
  const { name, student, moodle, files, setAside } = handIn;
  return { name, student, moodle, files, setAside, ...outcome };
}

/** The programs of those hand-ins that have one. */
export function programsOf(handIns: readonly MarkedHandIn[]): NamedCode[] {
  return handIns.flatMap(({ name, code }) =>
    code ? { name, text: code.text, ...(code.isPython && { isPython: true }) } : [],
  );
}

/** What marks are out of, as a teacher types it: a number up to the limit, with a point or a comma. */
export function parseOutOf(text: string): number | undefined {
  const read = numberBetween(1, MAX_POINTS, 0)(text.trim(), "outOf");
  return read.ok ? read.value : undefined;
}
