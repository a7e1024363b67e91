// Thirty lines can ask TypeScript to spell out a type of a billion parts, and its compiler cannot
// be interrupted. So we count its calls of a few helpers that all its work goes through. Unlike a
// time limit, that stops the same programs on every computer.
import { OpenError } from "../problems";

// The memory game needs 30,000, and a plain program of 3,000 lines 135,000.
const MOST_CALLS = 500_000;

/** A namespace of MakeCode's functions. */
export type Helpers = Record<string, (...args: unknown[]) => unknown>;

let calls = 0;

/** Makes these functions of one of MakeCode's namespaces count their calls. */
export function countCalls(helpers: Helpers, names: readonly string[]): void {
  for (const name of names) {
    const helper = helpers[name];
    if (!helper) throw new Error(`MakeCode has no ${name}`);
    helpers[name] = (...args) => {
      if (++calls > MOST_CALLS) throw new OpenError({ reason: "tooComplex" });
      return helper(...args);
    };
  }
}

/** Does one step of a compilation, or throws an OpenError if that takes too much work. */
export function withinEffort<Value>(step: () => Value): Value {
  calls = 0;
  const value = step();
  // MakeCode catches some of what is thrown inside it.
  if (calls > MOST_CALLS) throw new OpenError({ reason: "tooComplex" });
  return value;
}
