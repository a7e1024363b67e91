// A program as its runs of tokens, with every name made the same. A copy keeps nearly all its runs
// when it is renamed or reordered, where two people who start from one assignment share few.

import { tokensOf, type Token } from "./tokens";

/** The tokens in a run: about three statements. Shorter runs occur in everyone's program. */
const RUN_LENGTH = 10;

const SHOWS = /^(basic\.show(Icon|String|Leds)|images\.\w+|IconNames\.\w+)$/;

/** What a program is compared by. */
export interface Fingerprint {
  /** The line of each token. The tokens themselves would weigh on a large class. */
  readonly lines: readonly number[];
  /** The run that starts at each token, as a number that stands for it in every program. */
  readonly runs: readonly number[];
  readonly known: ReadonlySet<number>;
  /** For each token, whether the student wrote it, as opposed to the teacher. */
  readonly isOwn: readonly boolean[];
  /** For each token, whether it tells anything about the program's author. */
  readonly counts: readonly boolean[];
  /** How many do. */
  readonly size: number;
}

/** Makes a function whose fingerprints can be compared with each other. Starter code does not count. */
export function fingerprinter(template = ""): (program: string) => Fingerprint {
  const numbers = new Map<string, number>();
  const runsOf = (tokens: readonly Token[]): number[] => {
    const texts = tokens.map(({ text, isName }) => (isName ? "$" : text));
    return texts.slice(RUN_LENGTH - 1).map((_, start) => {
      const run = texts.slice(start, start + RUN_LENGTH).join(" ");
      if (!numbers.has(run)) numbers.set(run, numbers.size);
      return numbers.get(run) ?? 0;
    });
  };
  const starterRuns = new Set(runsOf(tokensOf(template)));

  return (program) => {
    const tokens = tokensOf(program);
    const runs = runsOf(tokens);
    const known = new Set<number>();
    const isOwn = tokens.map(() => true);
    const counts = [...isOwn];
    for (const [start, run] of runs.entries()) {
      // What a program repeats counts once.
      if (
        starterRuns.has(run) ||
        known.has(run) ||
        isList(tokens.slice(start, start + RUN_LENGTH))
      ) {
        counts.fill(false, start, start + RUN_LENGTH);
      }
      if (starterRuns.has(run)) isOwn.fill(false, start, start + RUN_LENGTH);
      known.add(run);
    }
    const lines = tokens.map(({ line }) => line);
    return { lines, runs, known, isOwn, counts, size: counts.filter(Boolean).length };
  };
}

/** The assignment dictates its lists of pictures and letters, so everyone has them. */
function isList(run: readonly Token[]): boolean {
  const shown = run.map(({ text }) => SHOWS.exec(text)?.[0].replace(/^IconNames.*/, "icon"));
  return shown.some((what, i) => what !== undefined && shown.indexOf(what) < i);
}

/** The places of those `wanted` tokens of `one` that lie in a run which `other` has too. */
export function sharedTokens(one: Fingerprint, other: Fingerprint, wanted = one.counts): number[] {
  const shared: number[] = [];
  let end = 0;
  for (let at = 0; at < one.lines.length; at++) {
    if (other.known.has(one.runs[at] ?? -1)) end = at + RUN_LENGTH;
    if (at < end && wanted[at]) shared.push(at);
  }
  return shared;
}
