// Calls a pupil's functions, with ours standing in for some of the others.

import * as v from "valibot";
import type { Called, PupilModule } from "../../bots/sandbox/calls";
import type { Replacements, Sandbox } from "../../bots/sandbox/sandbox";
import { excerpt } from "../../common/format";
import { writtenCall, type RuleFunction } from "./rule-function";
import { forPython } from "./values";

/** The time for one call. A right answer needs a thousandth of it. */
const SECONDS = 0.5;

const MAX_QUOTED = 200;

/** A pupil's file, and where it runs. */
export interface Work {
  readonly sandbox: Sandbox;
  readonly source: string;
  readonly stop?: AbortSignal;
}

/** Our functions in the place of a pupil's. Theirs may have given tuples or lists, so ours can too. */
export interface StandIns {
  readonly rules: readonly RuleFunction[];
  readonly hasTuples: boolean;
  /** Told of each one that is called. */
  onUse?(name: string): void;
}

/** The file as the sandbox takes it. */
export function moduleOf({ source }: Work): PupilModule {
  return { source, seconds: SECONDS };
}

/** Calls one function on each of these. The outcomes end with the first that crashes or hangs. */
export function callEach(
  work: Work,
  { name, takes }: RuleFunction,
  cases: readonly unknown[][],
  standIns?: StandIns,
): Promise<Called[]> {
  const calls = cases.map((args) => {
    return { name, args: takes.map(({ form }, i) => forPython(args[i], form)) };
  });
  const replacing = standIns && replacements(standIns);
  return work.sandbox.call(moduleOf(work), calls, {
    replacing,
    untilFailure: true,
    stop: work.stop,
  });
}

function replacements({ rules, hasTuples, onUse }: StandIns): Replacements {
  const entries = rules.map((rule) => {
    const schema = v.strictTuple(rule.takes.map((shape) => shape.schema));
    const standIn = (...given: unknown[]): unknown => {
      onUse?.(rule.name);
      const args = v.safeParse(schema, given);
      if (args.success)
        return forPython(rule.reference(...args.output), rule.gives.form, hasTuples);
      throw new Error(`unexpected arguments in ${excerpt(writtenCall(rule, given), MAX_QUOTED)}`);
    };
    return [rule.name, standIn];
  });
  return Object.fromEntries(entries);
}
