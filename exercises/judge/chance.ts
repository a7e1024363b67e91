// Tries the same steps many times, and judges what comes up.

import { hashSeed, SeededDice } from "../../common/dice";
import { outcomesOf, unrolled } from "../format/exercise";
import type { Chance, Expectation, SingleStep, Want } from "../format/exercise";
import { evenness, LOOKS } from "./evenness";
import { fits, numbersIn } from "./fits";
import type { Play, Stop } from "./play";
import { isEmpty, lookOf, type Scene } from "./scenes";

/** What is wrong with the results of many tries. */
export type Unlucky = { readonly tries: number } & (
  | { readonly code: "notRandom" | "sameTime" | "stopsAnswering" | "unprompted" }
  | { readonly code: "neverCame"; readonly wants: readonly Want[] }
  | { readonly code: "howMany"; readonly count: number; readonly wanted: number }
  | { readonly code: "uneven"; readonly counts: readonly (readonly [Want, number])[] }
);

// With these, a correct program is failed less than once in a million. Two boards agree by chance on
// 24 tosses of a coin once in 17 million, and one of n results that is a fifth as likely as it should
// be stays away for 100 n tries once in 500 million.
const COMPARED_TRIES = 24;
const FEWEST_TRIES = 100;
const TRIES_FOR_EACH = 100;

/** Times that all fall within this many ms are one time. */
const SAME_TIME_MS = 250;

/** The first tries are unhurried, to learn how long the program pauses in the middle of an answer. */
const SLOW_TRIES = 6;
const SLOW_PATIENCE_MS = 6000;
const SPARE_PATIENCE_MS = 800;

/** A program that ignores this many tries in a row has stopped answering. */
const IGNORED_TRIES = 40;

/** How long a board is left alone after its tries, to see whether it draws without them. */
const LEFT_ALONE_MS = 10_000;

/** The tries of one run, after the steps that come before them. */
export class Tries {
  /** For each try that the program answered: what it gave, and how long after the action. */
  private readonly answers: (readonly Scene[])[] = [];
  readonly delays: number[] = [];
  private readonly steps: SingleStep[];
  private readonly dice: SeededDice;
  private longestPause = 0;
  private ignored = 0;

  constructor(
    readonly play: Play,
    chance: Chance,
  ) {
    this.steps = unrolled(chance.tries);
    this.dice = new SeededDice(hashSeed(`${play.bench.trial.seed}`));
  }

  private get expectation(): Expectation | undefined {
    return this.steps.findLast(
      (step): step is Expectation => step.type === "comes" || step.type === "stays",
    );
  }

  /** What the tries expect. */
  get wants(): readonly Want[] {
    return this.expectation?.wants ?? [];
  }

  get count(): number {
    return this.answers.length;
  }

  get hasStopped(): boolean {
    return this.ignored >= IGNORED_TRIES;
  }

  /** What each try gave. Whatever ends every try alike, such as a prompt, is not its result. */
  get results(): Scene[] {
    const { answers } = this;
    const endsAlike = (back: number): boolean =>
      answers.every(({ length }) => length > back) &&
      new Set(
        answers.flatMap((answer) => answer.slice(-back, answer.length - back + 1).map(lookOf)),
      ).size === 1;
    let back = 1;
    while (endsAlike(back)) back++;
    return answers.flatMap((answer) => answer.at(-back) ?? []);
  }

  /** Goes on until this many tries were answered, unless a step does not hold. */
  upTo(count: number): Stop | undefined {
    const { play } = this;
    while (this.count < count && !this.hasStopped) {
      const isSlow = this.count < SLOW_TRIES;
      play.patience = isSlow ? SLOW_PATIENCE_MS : this.longestPause + SPARE_PATIENCE_MS;
      // No hand is as regular as a clock, and a program may draw its chance from that.
      play.bench.trial.wait(this.dice.between(0, 100));
      const stop = play.through(this.steps);
      if (stop) return stop;
      this.takeAnswer();
    }
    return undefined;
  }

  /** Whether different results go on coming once the tries stop. Tries that only wait expect that. */
  drawsUnprompted(): boolean {
    const { play, expectation } = this;
    const acts = (step: SingleStep): boolean =>
      step.type === "do" && step.actions.some(({ type }) => type === "press" || type === "gesture");
    if (!expectation || !this.steps.some(acts)) return false;
    play.rest();
    const from = play.bench.time;
    play.bench.trial.wait(LEFT_ALONE_MS);
    const known = new Set(this.results.map(resultOf));
    const since = play.bench.scenesOf(expectation.output, expectation.board, from);
    const drawn = since.filter(({ at }) => at > from).map(resultOf);
    return new Set(drawn.filter((result) => known.has(result))).size > 1;
  }

  private takeAnswer(): void {
    const { met, bench } = this.play;
    if (!met) return;
    const { scene, scenes, cue } = met;
    const fresh = scenes.filter(({ at }) => at >= cue.from);
    const hasAnswered = fresh.length > 0 || bench.logs.some((log) => log.lastShownAt >= cue.from);
    this.ignored = hasAnswered ? 0 : this.ignored + 1;
    if (!hasAnswered) return;
    const pauses = fresh.map(({ at }, index) => at - (fresh[index - 1]?.at ?? cue.to));
    this.longestPause = Math.max(this.longestPause, ...pauses);
    const results = fresh.filter((one) => this.wants.some((want) => fits(one, want)));
    const unrepeated = results.filter(
      (one, index) => index === 0 || lookOf(one) !== lookOf(results[index - 1] ?? one),
    );
    this.answers.push(unrepeated.length > 0 ? unrepeated : [scene]);
    this.delays.push(scene.at - cue.to);
  }
}

/** Judges chance on one run, with a second from another seed to tell it from a fixed list. */
export function judgeChance(
  { gives }: Chance,
  first: Tries,
  second: Tries,
): Stop | Unlucky | undefined {
  const isOfTimes = gives.type === "times";
  const stop = first.upTo(isOfTimes ? COMPARED_TRIES : FEWEST_TRIES);
  if (stop) return stop;
  if (first.hasStopped) return { code: "stopsAnswering", tries: first.count };
  if (isOfTimes) {
    const isOneTime = Math.max(...first.delays) - Math.min(...first.delays) < SAME_TIME_MS;
    return isOneTime ? { code: "sameTime", tries: first.count } : undefined;
  }
  const lack = gives.type === "different" ? judgeCount(first, gives.count) : judgeAll(first);
  if (lack) return lack;
  const otherStop = second.upTo(COMPARED_TRIES);
  if (!otherStop && isForeseeable(first, second)) return { code: "notRandom", tries: first.count };
  if (!otherStop && second.drawsUnprompted()) return { code: "unprompted", tries: first.count };
  return gives.type === "equally" ? judgeEvenness(first) : undefined;
}

/** The same number is one result, with a label or without. */
function resultOf(scene: Scene): string {
  return isEmpty(scene) ? "" : numbersIn(scene).join() || lookOf(scene).toLowerCase();
}

/** Goes on trying until `isEnough`, or until a result that is still missing would have come. */
function keepTrying(tries: Tries, outcomes: number, isEnough: () => boolean): Stop | undefined {
  while (!isEnough() && tries.count < outcomes * TRIES_FOR_EACH && !tries.hasStopped) {
    const stop = tries.upTo(tries.count + FEWEST_TRIES);
    if (stop) return stop;
  }
  return undefined;
}

function judgeCount(tries: Tries, wanted: number): Stop | Unlucky | undefined {
  const counted = (): number => new Set(tries.results.map(resultOf)).size;
  const stop = keepTrying(tries, wanted, () => counted() >= wanted);
  const count = counted();
  if (stop || count === wanted) return stop;
  return { code: "howMany", count, wanted, tries: tries.count };
}

function countsOf(tries: Tries): (readonly [Want, number])[] {
  const { results } = tries;
  return (outcomesOf(tries.wants) ?? []).map((want) => {
    return [want, results.filter((scene) => fits(scene, want)).length];
  });
}

function judgeAll(tries: Tries): Stop | Unlucky | undefined {
  const missing = (): Want[] => countsOf(tries).flatMap(([want, n]) => (n === 0 ? want : []));
  const stop = keepTrying(tries, countsOf(tries).length, () => missing().length === 0);
  const wants = missing();
  return stop ?? (wants.length > 0 ? { code: "neverCame", wants, tries: tries.count } : undefined);
}

/** Whether each result follows from the one before, or two boards give the same list. */
function isForeseeable(first: Tries, second: Tries): boolean {
  const [ours, theirs] = [first.results.map(resultOf), second.results.map(resultOf)];
  const turns = new Set(ours.slice(1).map((result, index) => `${ours[index]} ${result}`));
  const isCycle = turns.size === new Set(ours.slice(0, -1)).size;
  const isSameList = theirs.every((result, index) => result === ours[index]);
  return isCycle || (theirs.length === COMPARED_TRIES && isSameList);
}

function judgeEvenness(tries: Tries): Stop | Unlucky | undefined {
  for (const look of LOOKS) {
    const stop = tries.upTo(look);
    if (stop) return stop;
    if (tries.hasStopped) return { code: "stopsAnswering", tries: tries.count };
    const counts = countsOf(tries);
    const found = evenness(counts.map(([, count]) => count));
    if (found === "uneven") return { code: "uneven", counts, tries: tries.count };
    if (found === "even") break;
  }
  return undefined;
}
