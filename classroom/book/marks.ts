// A class's marks: the marker's outcomes, under the teacher's rulings.

import type { AlikePair } from "../likeness/alike-pairs";
import { unmarked } from "../marking/mark-all";
import {
  verdictOn,
  withOutcome,
  type MarkedClass,
  type MarkedHandIn,
  type Outcome,
} from "../marking/marked";
import { troubleInWords } from "../marking/trouble";
import { hasMark } from "../report/summary";
import type { Book, KeptRuling } from "./book";
import { entriesOf, settled, type Entry, type Work } from "./entries";
import { remarksOn } from "./remarks";

/** A class's outcomes, by the key of their work. */
export type Outcomes = ReadonlyMap<string, Outcome>;

/** One line of a class. */
export interface Row extends Entry {
  /** Absent while it waits for the marker. */
  readonly marked?: MarkedHandIn;
  /** The rulings whose verdict has changed since. They do not count until the teacher gives them again. */
  readonly outdated: readonly KeptRuling[];
}

/** The outcome of some work, unless it waits for the marker. */
export function outcomeOf(
  { key, handIn }: Work,
  book: Book,
  outcomes: Outcomes,
): Outcome | undefined {
  const weights = Object.fromEntries(book.criteria.map(({ id, weight }) => [id, weight]));
  const { problem } = handIn;
  return outcomes.get(key) ?? (problem && unmarked(troubleInWords(problem), { weights }));
}

/** What a ruling on this criterion would overrule. */
export function overOf({ trouble, judgements }: Outcome, id: string): KeptRuling["over"] {
  return trouble ? "unmarked" : (judgements.find((one) => one.id === id)?.verdict ?? "review");
}

/** Every pupil, in the order of their names. */
export function rowsOf(book: Book, outcomes: Outcomes): Row[] {
  return entriesOf(book).map((entry) => {
    const { pupil, handIn } = entry;
    const outcome = outcomeOf(entry, book, outcomes);
    if (!outcome) return { ...entry, outdated: [] };
    const { rulings, comment } = remarksOn(book, pupil.id);
    const given = rulings.filter(({ id }) => book.criteria.some((one) => one.id === id));
    const holding = given.filter(({ id, over }) => over === overOf(outcome, id));
    const marked = {
      ...withOutcome(handIn, outcome),
      setAside: [...handIn.setAside, ...(pupil.unkept ?? [])],
      rulings: Object.fromEntries(holding.map(({ id, ruling }) => [id, ruling])),
      comment: comment || undefined,
    };
    return { ...entry, marked, outdated: given.filter((ruling) => !holding.includes(ruling)) };
  });
}

/** The criteria whose points are neither earned nor lost: those to review, and those that are blocked. */
export function undecided(handIn: MarkedHandIn): string[] {
  const isOpen = (id: string): boolean => ["review", "blocked"].includes(verdictOn(handIn, id));
  return handIn.judgements.map(({ id }) => id).filter(isOpen);
}

/** Whether the teacher has something to decide. A hand-in that is not marked is listed apart. */
export function needsReview({ marked, outdated }: Row): boolean {
  return marked !== undefined && hasMark(marked) && undecided(marked).length + outdated.length > 0;
}

/** The rows that are marked, as reports and exports take them. */
export function markedClass(
  book: Book,
  rows: readonly Row[],
  similar: readonly AlikePair[],
): MarkedClass {
  const { outOf, criteria, template, roll } = book;
  const handIns = rows.flatMap(({ marked }) => marked ?? []);
  return {
    outOf,
    criteria,
    handIns,
    similar,
    template: template?.text,
    strays: settled(roll).strays,
  };
}
