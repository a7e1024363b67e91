// Tries each function of a pupil's file against the game's rules.

import type { Called } from "../../bots/sandbox/calls";
import type { Finding } from "../../classroom/verdict";
import { excerpt } from "../../common/format";
import { callEach, moduleOf, type StandIns, type Work } from "./calling";
import { casesOf, type Purpose } from "./cases";
import type { FunctionReason, Mismatch } from "./reason";
import { isRight, writtenCall, type Explained, type RuleFunction } from "./rule-function";
import { written } from "./values";

const MAX_SHOWN = 400;
const MAX_PRINTS = 20;

/** What came of trying a function on its cases. */
interface Trial {
  readonly rule: Explained;
  readonly reason: FunctionReason;
  readonly isMostlyRight?: boolean;
}

/**
 * A finding for each function. One that fails is tried again with ours in the place of the other
 * wrong ones, so that a mistake costs only once.
 */
export async function judgeFunctions(
  work: Work,
  rules: readonly Explained[],
  purpose: Purpose,
): Promise<Finding<FunctionReason>[]> {
  const loaded = await work.sandbox.load(moduleOf(work), work.stop);
  if (!loaded.ok) {
    const reason = { code: "unloadable", failure: loaded.error } as const;
    // One slip hides all the work, which may well be right: only a teacher can say what it costs.
    return rules.map(({ name }) => ({ id: name, verdict: "review", reason }));
  }
  const trials: Trial[] = [];
  for (const rule of rules) {
    const isThere = loaded.value.functions.includes(rule.name);
    trials.push(isThere ? await tryOn(work, rule, purpose) : { rule, reason: { code: "missing" } });
  }

  const findings: Finding<FunctionReason>[] = [];
  const wrong = trials.filter(({ reason }) => reason.code !== "right");
  for (const trial of trials) {
    const place = wrong.indexOf(trial);
    // Were any later one replaced, all the others could be had by calling the last, left empty.
    const others = wrong.filter((other, i) => i < place || (i > place && other.isMostlyRight));
    const mayMend = place >= 0 && others.length > 0 && trial.reason.code !== "missing";
    findings.push(findingOf(mayMend ? await tryWithOurs(work, trial, others, purpose) : trial));
  }
  return findings;
}

function findingOf({ rule, reason }: Trial): Finding<FunctionReason> {
  return { id: rule.name, verdict: reason.code === "right" ? "pass" : "fail", reason };
}

async function tryWithOurs(
  work: Work,
  { rule }: Trial,
  others: readonly Trial[],
  purpose: Purpose,
): Promise<Trial> {
  const used = new Set<string>();
  const ours = {
    rules: others.map((other) => other.rule),
    onUse: (name: string) => used.add(name),
  };
  const withTuples = await tryOn(work, rule, purpose, { ...ours, hasTuples: true });
  const mayWantLists = withTuples.reason.code !== "right" && used.size > 0;
  const withLists =
    mayWantLists && (await tryOn(work, rule, purpose, { ...ours, hasTuples: false }));
  const best = withLists && withLists.reason.code === "right" ? withLists : withTuples;
  if (best.reason.code !== "right") return best;
  return { rule, reason: { ...best.reason, standIns: [...used] } };
}

async function tryOn(
  work: Work,
  rule: Explained,
  purpose: Purpose,
  standIns?: StandIns,
): Promise<Trial> {
  const cases = casesOf(rule, purpose);
  const outcomes = await callEach(work, rule, cases, standIns);
  const wrongs = outcomes.flatMap((called, i) => mismatchOf(rule, cases[i] ?? [], called) ?? []);
  const [smallest] = wrongs;
  if (!smallest) return { rule, reason: { code: "right", cases: cases.length, standIns: [] } };
  const isEmpty = outcomes.every((one) => one.ok && one.value === null && one.prints.length === 0);
  return {
    rule,
    reason: isEmpty ? { code: "unwritten" } : smallest,
    isMostlyRight: outcomes.length - wrongs.length > cases.length / 2,
  };
}

/** What is wrong with the outcome of a call, if anything. */
export function mismatchOf(
  rule: RuleFunction,
  args: unknown[],
  called: Called,
): Mismatch | undefined {
  if (called.ok && isRight(rule, args, called.value)) return undefined;
  const { form } = rule.gives;
  const facts = {
    call: writtenCall(rule, args),
    expected: written(rule.reference(...args), form),
    prints: called.prints.slice(0, MAX_PRINTS),
  };
  if (!called.ok) return { code: "failed", ...facts, failure: called.error };
  return { code: "wrong", ...facts, got: excerpt(written(called.value, form), MAX_SHOWN) };
}
