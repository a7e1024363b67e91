// Proposes a check from what a teacher did to their own solution.

import { dequal } from "dequal";
import type { Program } from "../../microbit/board/program";
import { OutOfAllowance, powerSupply, type Allowance } from "../../microbit/watch/trial";
import { boardsOf, outcomesOf } from "../format/exercise";
import type { Chance, Expectation, PlayedCheck, Step } from "../format/exercise";
import { judgeCheck } from "../judge/check";
import { HANDS } from "../judge/hands";
import { cover } from "./cover";
import { observe, type Deed, type Given, type Observed } from "./observe";

/** What a check could say. The solution passes it, unless it crashes. */
export interface Proposal {
  readonly steps: readonly Step[];
  /** A second check, if the last answer is left to chance. */
  readonly lottery?: Required<Pick<PlayedCheck, "steps" | "chance">>;
}

/** How many seeds are tried: a few to see whether anything varies, and then many to see how. */
const SEEDS = { few: 32, many: 300 };

/** A long play gets fewer seeds, so that the teacher is not kept waiting. */
const ALLOWANCE: Allowance = { time: 2 * 3_600_000, work: 200_000 };

/** Those that wait long enough for a program that pauses before it answers. */
const PATIENT_HANDS = HANDS.slice(1);

/** Times that differ by more than this, in ms, are drawn by chance. A range is rounded out to it. */
const HALF_SECOND = 500;

/** What the board's own ticks add to a pause, in ms. */
const TICKS_MS = 50;

/** The same steps this many times running are written as a repeat. */
const REPEATED = 3;

/** A deed and what is expected of it. What is expected at power-on has no deed. */
interface Turn {
  readonly deed?: Deed;
  expected: readonly Expectation[];
}

/** Follows each deed with what the solution gives, whatever the seed. */
export function propose(solution: Program, deeds: readonly Deed[]): Proposal {
  const runs = runsOf(solution, deeds);
  const turns = (deeds.length > 0 ? deeds : [undefined]).map((deed, index): Turn => {
    return { deed, expected: expectationsFrom(runs.map(({ answers }) => answers[index] ?? [])) };
  });
  dropUnmet(solution, turns);
  return { steps: stepsOf(turns), lottery: lotteryOf(solution, turns) };
}

function runsOf(solution: Program, deeds: readonly Deed[]): Observed[] {
  const powerOn = powerSupply(solution, ALLOWANCE);
  const boards = Math.max(boardsOf({ steps: deeds }), solution.parts.includes("radio") ? 2 : 1);
  const runs: Observed[] = [];
  const varies = (): boolean =>
    runs.some((run) => !dequal(thingsOf(run), runs[0] && thingsOf(runs[0])));
  try {
    const tried = PATIENT_HANDS.map((hand) => ({
      hand,
      ...observe(powerOn, 1, hand, deeds, boards),
    }));
    // A loop that polls may only notice a hand that insists.
    const { hand } = tried.reduce((best, next) => (next.ignored < best.ignored ? next : best));
    for (const seeds of [SEEDS.few, SEEDS.many]) {
      while (runs.length < seeds) runs.push(observe(powerOn, runs.length + 1, hand, deeds, boards));
      if (!varies()) break;
    }
  } catch (error) {
    if (!(error instanceof OutOfAllowance)) throw error;
  }
  return runs;
}

function thingsOf({ answers }: Observed): unknown {
  return answers.map((answer) => answer.map(({ things }) => things));
}

/** What holds in every run. An output that answers only in some of them is left out. */
function expectationsFrom(answers: readonly (readonly Given[])[]): Expectation[] {
  return (answers[0] ?? []).flatMap(({ output, board, things }) => {
    const all = answers.flatMap((answer) =>
      answer.filter((given) => given.board === board && dequal(given.output, output)),
    );
    if (all.length < answers.length) return [];
    const comes = { type: "comes", output, board } as const;
    if (all.some((given) => !dequal(given.things, things))) {
      return { ...comes, wants: cover(all.flatMap((given) => given.things.slice(-1))) };
    }
    const timing = timingOf(all.map(({ delay }) => delay));
    return things.map((thing, index) => {
      return { ...comes, wants: [thing], ...(index === things.length - 1 && timing) };
    });
  });
}

function timingOf(delays: readonly number[]): Pick<Expectation, "after" | "within"> {
  const [first, last] = [Math.min(...delays), Math.max(...delays)];
  if (last - first <= HALF_SECOND) return {};
  const after = Math.floor((first + TICKS_MS) / HALF_SECOND) * HALF_SECOND;
  const within = Math.ceil((last - TICKS_MS) / HALF_SECOND) * HALF_SECOND;
  return after > 0 ? { after, within } : { within };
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
