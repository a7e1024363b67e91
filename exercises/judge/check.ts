// The verdict on one check that plays the board.

import type { Outcome } from "../../classroom/judges/reason";
import { summarise } from "../../classroom/seen";
import { factsOf } from "../../microbit/board/crash";
import type { Program } from "../../microbit/board/program";
import { OutOfAllowance, powerSupply, type Allowance } from "../../microbit/watch/trial";
import { boardsOf, unrolled, type PlayedCheck } from "../format/exercise";
import { judgeChance, Tries } from "./chance";
import { HANDS, type Hand } from "./hands";
import { Play, type Stop } from "./play";
import type { PlayedReason } from "./reason";

/** How much one check plays at most, with one hand: hours of the board's time, and less of hard computing. */
const ALLOWANCE: Allowance = { time: 4 * 3_600_000, work: 3_000_000 };

/** A reason names this many of the last actions, and a replay goes back this far before the last one. */
const ACTIONS_TOLD = 8;
const REPLAY_MS = 30_000;

const SEEDS = [1, 2] as const;

/** What came of one hand, and how far it got. */
interface Attempt {
  readonly outcome: Outcome<PlayedReason>;
  readonly held: number;
  /** Which of its presses and gestures the boards answered. */
  readonly answers: readonly boolean[];
  /** Whether the right thing came and went, but at the wrong time. */
  readonly isMistimed?: boolean;
  /** Whether no other hand could change it. */
  readonly isFinal: boolean;
}

/** Plays a program by a check. The same program always gets the same outcome. */
export function judgeCheck(
  program: Program,
  check: Pick<PlayedCheck, "steps" | "chance">,
): Outcome<PlayedReason> {
  const attempts: Attempt[] = [];
  for (const hand of HANDS) {
    // The wrong time shows that the press got through, and a longer one would only blur the times.
    if (hand.insists > 0 && attempts.at(-1)?.isMistimed) break;
    const attempt = attemptWith(hand, program, check);
    if (attempt.isFinal) return attempt.outcome;
    attempts.push(attempt);
  }
  const passes = attempts.filter(({ outcome }) => outcome.verdict === "pass");
  const misses = attempts.filter(({ outcome }) => outcome.verdict !== "pass");
  // A pass is worth nothing if it comes of a lost press, which showed a fault when it got through.
  const pass = passes.find(({ answers }) => {
    return !misses.some((miss) => miss.answers.at(-1) && !answers[miss.answers.length - 1]);
  });
  // A doubt in any hand is a doubt. Otherwise the hand that got furthest shows the real fault.
  const doubt = misses.find(({ outcome }) => outcome.verdict === "review");
  const furthest = (best: Attempt, next: Attempt): Attempt => (next.held > best.held ? next : best);
  return (pass ?? doubt ?? misses.reduce(furthest)).outcome;
}

function attemptWith(
  hand: Hand,
  program: Program,
  check: Pick<PlayedCheck, "steps" | "chance">,
): Attempt {
  const powerOn = powerSupply(program, ALLOWANCE);
  const steps = unrolled(check.steps);
  const start = (seed: number): Play => new Play(powerOn, seed, boardsOf(check), hand, steps);
  const final = (outcome: Outcome<PlayedReason>): Attempt => ({
    outcome,
    held: 0,
    answers: [],
    isFinal: true,
  });
  try {
    const play = start(SEEDS[0]);
    const stop = play.through(steps);
    if (stop) return stopped(play, stop);
    const { chance } = check;
    if (!chance) {
      const { held, answers } = play;
      const outcome = { verdict: "pass", reason: { code: "held" } } as const;
      return { outcome, held, answers, isFinal: !answers.includes(false) };
    }

    const [tries, other] = [new Tries(play, chance), start(SEEDS[1])];
    const otherStop = other.through(steps);
    if (otherStop) return stopped(other, otherStop);
    const fault = judgeChance(chance, tries, new Tries(other, chance));
    if (!fault)
      return final({ verdict: "pass", reason: { code: "heldInTries", tries: tries.count } });
    if (!("code" in fault)) return stopped(play, fault);
    const replay = play.bench.trial.replay(play.bench.time - REPLAY_MS);
    // Results that go by on their own may be an animation between two tries.
    const verdict = fault.code === "unprompted" ? "review" : "fail";
    const outcome = { verdict, reason: fault, replay } as const;
    return { outcome, held: play.held, answers: [], isFinal: fault.code !== "stopsAnswering" };
  } catch (error) {
    if (!(error instanceof OutOfAllowance)) throw error;
    return final({ verdict: "review", reason: { code: "tooSlow" } });
  }
}

function stopped({ bench, done, held, answers }: Play, stop: Stop): Attempt {
  const { trial } = bench;
  const { expectation: expected, miss, scenes } = stop;
  const crash = trial.crash && factsOf(trial.crash);
  const told = expected?.type === "never" && miss?.scene ? [miss.scene] : scenes;
  const reason: PlayedReason = {
    code: "missed",
    done: done.slice(-ACTIONS_TOLD),
    earlier: Math.max(0, done.length - ACTIONS_TOLD),
    expected,
    seen: summarise(told.map(({ at, leds, text }) => ({ at, leds: leds ?? 0, text }))),
    levels: told.flatMap(({ level }) => level ?? []).slice(0, ACTIONS_TOLD),
    came: miss?.came,
    lasted: miss?.lasted,
    isOutOfOrder: miss?.isOutOfOrder,
    crash,
  };
  const isDoubt = crash ? crash.kind === "unsupported" : stop.isDoubt;
  const lastAction = trial.driver.actions.at(-1)?.at ?? 0;
  const from = done.at(-1)?.type === "wait" ? bench.time : lastAction;
  const replay = trial.replay(from - REPLAY_MS, bench.time, expected?.board);
  const outcome = { verdict: isDoubt ? "review" : "fail", reason, replay } as const;
  const hasGone = miss?.scene !== undefined && miss.scene.end <= bench.time;
  const isMistimed = miss?.came !== undefined || (miss?.lasted !== undefined && hasGone);
  return { outcome, held, answers, isMistimed, isFinal: false };
}
