// Proposes a check from what a teacher did to their own solution.

import { dequal } from "dequal";
import { hashSeed, SeededDice } from "../../common/dice";
import { Program } from "../../microbit/board/program";
import { OutOfAllowance, powerSupply, type Allowance } from "../../microbit/watch/trial";
import { boardsOf, outcomesOf } from "../format/exercise";
import type { Chance, Expectation, Output, PlayedCheck, Step } from "../format/exercise";
import { judgeCheck } from "../judge/check";
import { HANDS } from "../judge/hands";
import { expectationsFrom } from "./expectations";
import { observe, type Deed, type Observed } from "./observe";

/** What a check could say. The solution passes it, unless it crashes. */
export interface Proposal {
  readonly steps: readonly Step[];
  /** A second check, if the last answer is left to chance. */
  readonly lottery?: Required<Pick<PlayedCheck, "steps" | "chance">>;
  /** Every output that answered, even those that are left out. */
  readonly outputs: readonly Output[];
}

/** What a teacher leaves out of a proposal. */
export interface Focus {
  readonly ignored?: readonly Output[];
  /** Whether only the last action is expected to answer. The others just lead up to it. */
  readonly isEndOnly?: boolean;
}

/**
 * How many seeds are tried: the `least` if nothing is left to chance, or else a `few`, and then `many`
 * if some answer has come fewer times than `enough`.
 */
const SEEDS = { least: 4, few: 64, many: 300, enough: 12 };

/** A long play gets fewer seeds, so that the teacher is not kept waiting. */
const ALLOWANCE: Allowance = { time: 2 * 3_600_000, work: 200_000 };

/** Those that wait long enough for a program that pauses before it answers. */
const PATIENT_HANDS = HANDS.slice(1);

/** No hand keeps time exactly: a wait is tried this much shorter and longer, in ms. */
const OFF_MS = { min: -100, max: 250 };

/** The same steps this many times running are written as a repeat. */
const REPEATED = 3;

/** A deed and what is expected of it. What is expected at power-on has no deed. */
interface Turn {
  readonly deed?: Deed;
  expected: readonly Expectation[];
}

/** Follows each deed with what the solution gives, whatever the seed. */
export function propose(solution: Program, deeds: readonly Deed[], focus: Focus = {}): Proposal {
  const runs = runsOf(solution, deeds);
  const isAmong = (outputs: readonly Output[], output: Output): boolean =>
    outputs.some((other) => dequal(other, output));
  const turns = (deeds.length > 0 ? deeds : [undefined]).map((deed, index): Turn => {
    if (focus.isEndOnly && index < deeds.length - 1) return { deed, expected: [] };
    const answers = runs.map((run) =>
      (run.answers[index] ?? []).filter(({ output }) => !isAmong(focus.ignored ?? [], output)),
    );
    return { deed, expected: expectationsFrom(answers) };
  });
  dropUnmet(solution, turns);
  const outputs = (runs[0]?.answers.flat() ?? [])
    .map(({ output }) => output)
    .filter((output, index, all) => !isAmong(all.slice(0, index), output));
  return { steps: stepsOf(turns), lottery: lotteryOf(solution, turns), outputs };
}

function runsOf(solution: Program, deeds: readonly Deed[]): Observed[] {
  let hasChance = deeds.some(({ actions }) => actions[0]?.type === "wait");
  const watched = tellingOfDraws(solution, () => (hasChance = true));
  const powerOn = powerSupply(watched, ALLOWANCE);
  const boards = Math.max(boardsOf({ steps: deeds }), solution.parts.includes("radio") ? 2 : 1);
  const runs: Observed[] = [];
  try {
    const tried = PATIENT_HANDS.map((hand) => ({
      hand,
      ...observe(powerOn, 1, hand, deeds, boards),
    }));
    // A loop that polls may only notice a hand that insists.
    const { hand } = tried.reduce((best, next) => (next.ignored < best.ignored ? next : best));
    for (const seeds of [SEEDS.least, SEEDS.few, SEEDS.many]) {
      for (let seed = runs.length + 1; seed <= seeds; seed++) {
        runs.push(observe(powerOn, seed, hand, byHand(deeds, seed), boards));
      }
      const isFixed = !hasChance && runs.every((run) => dequal(run, runs[0]));
      if (isFixed || !hasRareAnswer(runs)) break;
    }
  } catch (error) {
    if (!(error instanceof OutOfAllowance)) throw error;
  }
  return runs;
}

/** The same program, which says when it draws a random number. */
function tellingOfDraws({ engine, parts }: Program, tell: () => void): Program {
  return new Program((around) => {
    const random = (): number => {
      tell();
      return around.random();
    };
    return engine({ ...around, random });
  }, parts);
}

function hasRareAnswer(runs: readonly Observed[]): boolean {
  const counts = new Map<string, number>();
  for (const { answers } of runs) {
    answers.forEach((answer, index) => {
      const key = JSON.stringify([index, answer.map(({ things }) => things)]);
      counts.set(key, (counts.get(key) ?? 0) + 1);
    });
  }
  return Math.min(...counts.values()) < SEEDS.enough;
}

/** The same deeds, with each wait a little off. What counts the time then varies, as it will in class. */
function byHand(deeds: readonly Deed[], seed: number): Deed[] {
  const dice = new SeededDice(hashSeed(`${seed}`));
  return deeds.map((deed) => {
    const [action] = deed.actions;
    if (action?.type !== "wait") return deed;
    const ms = Math.max(0, action.ms + dice.between(OFF_MS.min, OFF_MS.max));
    return { ...deed, actions: [{ ...action, ms }] };
  });
}

/** Where the judge reads an answer in another way, the judge is right. */
function dropUnmet(solution: Program, turns: readonly Turn[]): void {
  for (;;) {
    const { reason } = judgeCheck(solution, { steps: turns.flatMap(stepsOfTurn) });
    const unmet = reason.code === "missed" && !reason.crash ? reason.expected : undefined;
    const turn = unmet && turns.find(({ expected }) => expected.includes(unmet));
    if (!turn) return;
    turn.expected = turn.expected.filter((one) => one !== unmet);
  }
}

function stepsOfTurn({ deed, expected }: Turn): Step[] {
  return deed ? [deed, ...expected] : [...expected];
}

function stepsOf(turns: readonly Turn[]): Step[] {
  const [first] = turns;
  if (!first) return [];
  const other = turns.findIndex((turn) => !dequal(turn, first));
  const times = other < 0 ? turns.length : other;
  const steps = stepsOfTurn(first);
  if (times < REPEATED) return [...steps, ...stepsOf(turns.slice(1))];
  return [{ type: "repeat", times, steps }, ...stepsOf(turns.slice(times))];
}

/** The most that the solution bears out when its last action is tried again and again. */
function lotteryOf(solution: Program, turns: readonly Turn[]): Proposal["lottery"] {
  const last = turns.at(-1);
  const result = last?.expected.find((one) => outcomesOf(one.wants) ?? one.within);
  if (!last?.deed || !result) return undefined;
  const tries = [last.deed, result];
  const steps = stepsOf(
    turns.slice(0, turns.findLastIndex(({ deed }) => !dequal(deed, last.deed)) + 1),
  );
  const types = result.within ? (["times"] as const) : (["equally", "all"] as const);
  return types
    .map((type): { steps: Step[]; chance: Chance } => ({
      steps,
      chance: { tries, gives: { type } },
    }))
    .find((check) => judgeCheck(solution, check).verdict === "pass");
}
