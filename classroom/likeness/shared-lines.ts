import { fingerprinter, sharedTokens, type Fingerprint } from "./fingerprint";

/** For each of two programs, the lines (from 0) that the other has too, but for starter code. */
export function sharedLines(a: string, b: string, template?: string): [Set<number>, Set<number>] {
  const fingerprintOf = fingerprinter(template);
  const [one, other] = [fingerprintOf(a), fingerprintOf(b)];
  return [linesOf(one, other), linesOf(other, one)];
}

function linesOf(one: Fingerprint, other: Fingerprint): Set<number> {
  return new Set(sharedTokens(one, other, one.isOwn).map((at) => one.lines[at] ?? 0));
}
