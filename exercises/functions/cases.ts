// The calls on which a function is tried.

import { hashSeed, SeededDice } from "../../common/dice";
import { writtenCall, type Explained } from "./rule-function";

/** A pupil's own check, or marking, which tries all of its calls and as many others. */
export type Purpose = "practice" | "marking";

const SIZES = 10;
const DRAWS_OF_A_SIZE = 12;

const KNOWN: Record<Purpose, Map<Explained, unknown[][]>> = {
  practice: new Map(),
  marking: new Map(),
};

/** The arguments of each call, the smallest first. They are the same on every run. */
export function casesOf(rule: Explained, purpose: Purpose): readonly unknown[][] {
  const cases = KNOWN[purpose].get(rule) ?? chosen(rule, purpose);
  KNOWN[purpose].set(rule, cases);
  return cases;
}

function chosen(rule: Explained, purpose: Purpose): unknown[][] {
  const examples = rule.rules.flatMap((one) => one.examples.map((call) => call.slice(0, -1)));
  const seeds = purpose === "marking" ? ["practice", "marking"] : ["practice"];
  const all = [...examples, ...rule.edges, ...seeds.flatMap((seed) => drawn(rule, seed))];
  const fair = all.filter((args) => rule.isFair?.(...args) ?? true);
  const byCall = new Map(fair.map((args) => [writtenCall(rule, args), args]));
  return [...byCall]
    .sort(([one], [other]) => one.length - other.length || (one < other ? -1 : 1))
    .map(([, args]) => args);
}

function drawn(rule: Explained, seed: string): unknown[][] {
  const dice = new SeededDice(hashSeed(`${seed} ${rule.name}`));
  return Array.from({ length: SIZES * DRAWS_OF_A_SIZE }, (_, i) =>
    rule.draw(dice, 1 + (i % SIZES)),
  );
}
