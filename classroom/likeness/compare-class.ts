// From the texts of a class's programs to its pairs. This brings MakeCode's parser with it.

import { alikePairs, type AlikePair } from "./alike-pairs";
import { fingerprintOf, fragmentsOf, type Fingerprint, type Fragment } from "./fingerprint";
import { pythonTree } from "./python-tree";
import { typescriptTree } from "./typescript-tree";

/** A hand-in's program, in TypeScript unless it says otherwise. */
export interface NamedCode {
  readonly name: string;
  readonly text: string;
  readonly isPython?: boolean;
}

/** All that a comparison needs, as plain data. */
export interface Comparison {
  readonly programs: readonly NamedCode[];
  /** The assignment's starter code, and the teacher's own. Neither counts. */
  readonly starter?: string;
  readonly template?: string;
  readonly solution?: Fingerprint;
}

/** The pairs that deserve a look, among the programs and with the solution. */
export function compareClass(comparison: Comparison): AlikePair[] {
  const { programs, starter = "", template = "", solution } = comparison;
  // What was given out is read in each of the class's languages. In a wrong one, it matches nothing.
  const languages = [...new Set(programs.map(({ isPython = false }) => isPython))];
  const given = languages.flatMap((isPython) =>
    [starter, template].flatMap((text) => fragmentsIn(text, isPython)),
  );
  return alikePairs(
    programs.map(({ name, text, isPython }) => ({ name, fragments: fragmentsIn(text, isPython) })),
    { starter: fingerprintOf(given), solution },
  );
}

/** The fragments of a program. One that nests too deeply to be read has none. */
export function fragmentsIn(program: string, isPython = false): Fragment[] {
  try {
    return fragmentsOf(isPython ? pythonTree(program) : typescriptTree(program));
  } catch (error) {
    // Firefox has an error of its own for a full stack.
    if (error instanceof RangeError || (error as Error).name === "InternalError") return [];
    throw error;
  }
}
