// From the texts of a class's programs to its pairs. This brings MakeCode's parser with it.

import { alikePairs, type AlikePair } from "./alike-pairs";
import { fingerprintOf, fragmentsOf, type Fingerprint, type Fragment } from "./fingerprint";
import { typescriptTree } from "./typescript-tree";

/** A hand-in's program, in TypeScript. */
export interface NamedCode {
  readonly name: string;
  readonly text: string;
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
  return alikePairs(
    programs.map(({ name, text }) => ({ name, fragments: fragmentsIn(text) })),
    { starter: fingerprintOf([starter, template].flatMap(fragmentsIn)), solution },
  );
}

/** The fragments of a program in TypeScript. One that nests too deeply to be read has none. */
export function fragmentsIn(program: string): Fragment[] {
  try {
    return fragmentsOf(typescriptTree(program));
  } catch (error) {
    // Firefox has an error of its own for a full stack.
    if (error instanceof RangeError || (error as Error).name === "InternalError") return [];
    throw error;
  }
}
