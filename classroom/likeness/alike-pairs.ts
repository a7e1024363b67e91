import { fingerprinter, sharedTokens, type Fingerprint } from "./fingerprint";

/** A pair is listed from this likeness on. */
const MIN_LIKENESS = 0.6;

/** And only if it shares this many tokens, some twenty statements: beginnings are all alike. */
const MIN_SHARED = 60;

/** Two hand-ins, by name, whose programs deserve a look. */
export interface AlikePair {
  readonly a: string;
  readonly b: string;
  /** The share of the shorter program that is also in the other, from 0 to 1. */
  readonly likeness: number;
}

/** A hand-in's program, in TypeScript. */
export interface NamedCode {
  readonly name: string;
  readonly text: string;
}

/** How alike two programs are, from 0 to 1. Going by the shorter, added code does not hide a copy. */
function likenessOf(a: Fingerprint, b: Fingerprint): { likeness: number; shared: number } {
  const [shorter, longer] = a.size <= b.size ? [a, b] : [b, a];
  const shared = sharedTokens(shorter, longer).length;
  // It is rounded down, so that 100% means all.
  return { likeness: Math.floor((100 * shared) / (shorter.size || 1)) / 100, shared };
}

/** The pairs that deserve a look, the most alike first. No pair depends on the rest of the class. */
export function alikePairs(programs: readonly NamedCode[], template?: string): AlikePair[] {
  const fingerprintOf = fingerprinter(template);
  const prints = programs.map(({ name, text }) => ({ name, print: fingerprintOf(text) }));
  const pairs = prints.flatMap((a, i) => {
    return prints.slice(i + 1).flatMap((b) => {
      const { likeness, shared } = likenessOf(a.print, b.print);
      return likeness >= MIN_LIKENESS && shared >= MIN_SHARED
        ? { a: a.name, b: b.name, likeness }
        : [];
    });
  });
  return pairs.sort((one, other) => other.likeness - one.likeness);
}
