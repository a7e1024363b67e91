// What each hand-in of a drop is to a class. The teacher sees this, and can change it, before it is done.

import { dequal } from "dequal/lite";
import { compareNames } from "../../common/input-files";
import { split } from "../hand-ins/edits";
import { isCommonName, wordsOf } from "../hand-ins/names";
import type { Pile } from "../hand-ins/sorting";
import type { Arrival, Bundle, Roll } from "./book";
import { arrivalOf, bundleOf, type SortedFiles } from "./roll";

/**
 * A new student's, or one about which the teacher must be asked. Or else a known pupil's: work that
 * the class has already had, that replaces theirs, or that joins it.
 */
export type Fate =
  | { readonly kind: "new" | "unsure" }
  | { readonly kind: "same" | "replaces" | "joins"; readonly pupil: string };

/** One hand-in of a drop. */
export interface Coming {
  readonly bundle: Bundle;
  readonly fate: Fate;
}

/** A pupil, with every name that they have had. */
interface Candidate {
  readonly id: string;
  readonly arrivals: readonly Arrival[];
  readonly names: readonly string[];
  readonly words: readonly string[];
  readonly moodles: readonly Pile["moodle"][];
}

/** The hand-ins of a drop, by name, with what Récré proposes for each, and the files that are in none. */
export function fatesOf(drop: SortedFiles, roll: Roll): { comings: Coming[]; strays: Bundle } {
  const sorting = roll.splits.reduce(split, drop.sorting);
  const candidates = candidatesIn(roll);
  const comings = sorting.piles
    .toSorted((a, b) => compareNames(a.student, b.student))
    .map((pile) => {
      const bundle = bundleOf(pile, drop);
      return { bundle, fate: fateOf(arrivalOf(bundle), candidates) };
    });
  const strays: Pile = { name: "", student: "", namedBy: "folder", paths: sorting.strays };
  return { comings, strays: bundleOf(strays, drop) };
}

function candidatesIn({ pupils, sorting }: Roll): Candidate[] {
  const piles = new Map(sorting.piles.map((pile) => [pile.name, pile]));
  return pupils.map(({ id, name, arrivals }) => {
    const all = [...arrivals, piles.get(name)].flatMap((one) => one ?? []);
    const names = all.map(({ student }) => student);
    const moodles = all.flatMap(({ moodle }) => moodle ?? []);
    return { id, arrivals, names, words: names.map(wordsOf), moodles };
  });
}

/** Moodle's number decides, and else a name that is exactly one pupil's. A name that is nearly so is a question. */
function fateOf({ student, moodle, sum }: Arrival, all: readonly Candidate[]): Fate {
  const numbered = all.filter(({ moodles }) => moodles.some((one) => dequal(one, moodle)));
  const possible = all.filter(({ moodles }) => !moodle || moodles.length === 0);
  const found =
    numbered.length > 0 ? numbered : possible.filter((one) => one.names.includes(student));
  const same = found.find(({ arrivals }) => arrivals.some((arrival) => arrival.sum === sum));
  if (same) return { kind: "same", pupil: same.id };
  const [only, ...others] = found;
  if (only && others.length === 0 && (moodle || !isCommonName(student))) {
    return { kind: "replaces", pupil: only.id };
  }
  const words = wordsOf(student);
  const isNear = (other: string): boolean => isPartOf(words, other) || isPartOf(other, words);
  const hasDoubt = only || isCommonName(student) || possible.some((one) => one.words.some(isNear));
  return { kind: hasDoubt && all.length > 0 ? "unsure" : "new" };
}

/** "ada" is part of "ada lovelace", and of "ada v2". */
function isPartOf(part: string, whole: string): boolean {
  return part.split(" ").every((word) => whole.split(" ").includes(word));
}
