import { fingerprintOf, type Fingerprint, type Fragment } from "./fingerprint";

/** A pair is listed from this likeness on. */
const MIN_LIKENESS = 0.6;

/**
 * And only if it shares this much, some twenty different statements. Short programs are naturally
 * alike: the shorter one is, the more of it must be shared, and under this size none is listed.
 */
const MIN_SHARED = 150;

/** A program that a whole class shares makes hundreds of pairs. Only the first have their lines. */
export const MAX_PAIRS_WITH_LINES = 40;

/** The name that Récré's own solution has in a pair. */
const SOLUTION_NAME = "recre";

/** Two programs, by name, that deserve a look. */
export interface AlikePair {
  readonly a: string;
  readonly b: string;
  /** The share of the shorter program that is also in the other, from 0 to 1. */
  readonly likeness: number;
  /** Whether `b` is Récré's own solution, and no hand-in. */
  readonly isSolution?: true;
  /** For each of the two, the lines (from 0) that the other has too. The solution has none. */
  readonly lines?: readonly [readonly number[], readonly number[]];
}

/** A hand-in's program, in any language. */
export interface NamedFragments {
  readonly name: string;
  readonly fragments: readonly Fragment[];
}

/** What every program of a class is held against. */
export interface Known {
  /** The code that students were given, which does not count. */
  readonly starter?: Fingerprint;
  readonly solution?: Fingerprint;
}

/** A program without the starter code. */
interface Own extends NamedFragments {
  readonly sizes: ReadonlyMap<number, number>;
  readonly size: number;
}

/** The pairs that deserve a look, the most alike first. No pair depends on the rest of the class. */
export function alikePairs(
  programs: readonly NamedFragments[],
  { starter = {}, solution = {} }: Known = {},
): AlikePair[] {
  const own = (program: NamedFragments, print: Fingerprint): Own => {
    const entries = Object.entries(print).filter(([hash]) => !(hash in starter));
    const sizes = new Map(entries.map(([hash, size]) => [Number(hash), size]));
    return { ...program, sizes, size: entries.reduce((sum, [, size]) => sum + size, 0) };
  };
  const ours = own({ name: SOLUTION_NAME, fragments: [] }, solution);
  const all = [...programs.map((one) => own(one, fingerprintOf(one.fragments))), ours];
  return all
    .flatMap((a, i) => all.slice(i + 1).map((b) => ({ a, b, likeness: likenessOf(a, b) })))
    .filter(({ likeness }) => likeness >= MIN_LIKENESS)
    .sort((one, other) => other.likeness - one.likeness)
    .map(({ a, b, likeness }, place) => ({
      ...{ a: a.name, b: b.name, likeness },
      ...(b === ours && { isSolution: true }),
      ...(place < MAX_PAIRS_WITH_LINES && { lines: [sharedLines(a, b), sharedLines(b, a)] }),
    }));
}

/** Going by the shorter program, added code does not hide a copy. It is 0 if little is shared. */
function likenessOf(a: Own, b: Own): number {
  let shared = 0;
  for (const [hash, size] of a.sizes) if (b.sizes.has(hash)) shared += size;
  // It is rounded down, so that 100% means all.
  return shared < MIN_SHARED ? 0 : Math.floor((100 * shared) / Math.min(a.size, b.size)) / 100;
}

function sharedLines({ fragments }: Own, other: Own): number[] {
  const shared = fragments.filter(({ hash }) => other.sizes.has(hash));
  return [...new Set(shared.flatMap(({ lines }) => lines))].sort((one, next) => one - next);
}
