// Thirty lines can ask TypeScript to spell out a type of a billion parts, and its compiler cannot
// be interrupted. So we count its calls of a few helpers that all its work goes through. Unlike a
// time limit, that stops the same programs on every computer.
import { OpenError } from "../problems";

// That is about 10,000 plain lines. In one condition, the work grows with the square of the comparisons.
const MAX_CALLS = 500_000;
// A large extension, of 200 KB with 10,000 words in its annotations, comes to this.
const MAX_REREAD_CHARACTERS = 2e9;

/** A namespace of MakeCode's functions. */
export type Helpers = Record<string, (...args: unknown[]) => unknown>;

let calls = 0;

/** Makes these functions of one of MakeCode's namespaces count their calls. */
export function countCalls(helpers: Helpers, names: readonly string[]): void {
  for (const name of names) {
    const helper = helpers[name];
    if (!helper) throw new Error(`MakeCode has no ${name}`);
    helpers[name] = (...args) => {
      if (++calls > MAX_CALLS) throw new OpenError({ reason: "tooComplex" });
      return helper(...args);
    };
  }
}

/** Does one step of a compilation, or throws an OpenError if that takes too much work. */
export function withinEffort<Value>(step: () => Value): Value {
  calls = 0;
  const value = step();
  // MakeCode catches some of what is thrown inside it.
  if (calls > MAX_CALLS) throw new OpenError({ reason: "tooComplex" });
  return value;
}

/**
 * Throws an OpenError if MakeCode would take too long over the text of these files. It may read a
 * file again for each word of an annotation, and for each Bluetooth call that it upgrades.
 */
export function checkRereading(texts: readonly string[]): void {
  let characters = 0;
  for (const text of texts) {
    const causes = text.match(/\/\/%.*|uart(Read|Write)/g) ?? [];
    characters += (causes.join(" ").match(/\w+/g)?.length ?? 0) * text.length;
  }
  if (characters > MAX_REREAD_CHARACTERS) throw new OpenError({ reason: "tooComplex" });
}
