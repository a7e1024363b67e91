// Goes through the steps of a check with one hand, as a teacher does with a board.

import type { Action } from "../../microbit/board/action";
import type { Sensors } from "../../microbit/board/sensors";
import type { PowerOn } from "../../microbit/watch/trial";
import type { Expectation, SingleStep } from "../format/exercise";
import { ENDLESS } from "../format/times";
import { WATCH_MS, type Answer } from "./answer";
import { Bench } from "./bench";
import { perform, type Hand } from "./hands";
import { match, type Match, type Miss } from "./match";
import { CIRCLING_MS, lastNews, rest } from "./rest";
import { isEmpty, lookOf, spelledOut, type Scene } from "./scenes";
import type { Cue } from "./timing";

/** Where a play stopped short. With no `expectation`, the program crashed between two. */
export interface Stop {
  /** Whether a person might yet accept what the board gave. */
  readonly isDoubt: boolean;
  readonly expectation?: Expectation;
  readonly miss?: Miss;
  /** What the output gave since the last action. */
  readonly scenes: readonly Scene[];
}

/** The last expectation that was met by a scene. */
export interface Met {
  readonly scene: Scene;
  readonly cue: Cue;
  /** What its output gave since the action. */
  readonly scenes: readonly Scene[];
}

/** How long an answer is waited for, once the boards show nothing new. */
const ANSWER_MS = 4000 + CIRCLING_MS;

const GLANCE_MS = 250;

/** One run from power-on. */
export class Play {
  readonly bench: Bench;
  /** The actions so far, as the check gives them, and how many steps have held. */
  readonly done: Action[] = [];
  held = 0;
  met: Met | undefined;
  /** How long the boards must be still to have finished answering. */
  patience: number;
  /** For each action so far, how much the boards had given out before it. */
  private readonly outputCounts: number[] = [];
  private cue: Cue = { from: 0, to: 0 };
  /** The moment from which a wait counts, and whether the last step was one. */
  private lastMoment = 0;
  private hasWaited = false;
  private readonly firstSteps: number;
  private titles: Set<string>[] | undefined;

  /** Sensors that the steps set before anything else have that reading from power-on. */
  constructor(
    powerOn: PowerOn,
    seed: number,
    boards: number,
    private readonly hand: Hand,
    steps: readonly SingleStep[],
  ) {
    const sensors = boards > 1 ? {} : firstReadings(steps);
    this.firstSteps = Object.keys(sensors).length;
    this.bench = new Bench(powerOn, seed, { boards, sensors });
    this.patience = hand.patience;
  }

  /** Goes through steps, up to the first that does not hold. */
  through(steps: readonly SingleStep[]): Stop | undefined {
    let expected: Expectation[] = [];
    for (const step of [...steps, undefined]) {
      if (step && step.type !== "do") {
        expected.push(step);
        continue;
      }
      const stop = expected.length > 0 && this.expect(expected, step?.actions[0]?.type === "wait");
      if (stop) return stop;
      expected = [];
      if (step) this.act(step.actions);
      if (this.bench.trial.crash) return { isDoubt: false, scenes: [] };
    }
    return undefined;
  }

  /** For each press or gesture so far, whether the boards gave out anything after it. */
  get answers(): boolean[] {
    const counts = [...this.outputCounts, this.bench.outputCount];
    return this.done.flatMap(({ type }, index) =>
      type === "press" || type === "gesture" ? counts[index + 1] !== counts[index] : [],
    );
  }

  /** Lets the boards finish what they are doing. */
  rest(): void {
    rest(this.bench, this.cue.to, this.patience);
  }

  private act(actions: readonly Action[]): void {
    const { bench } = this;
    const [first] = actions;
    const isFirstReading = this.held < this.firstSteps;
    if (first?.type !== "wait" && !this.hasWaited && !isFirstReading) this.rest();
    const from = bench.time;
    for (const action of actions) {
      this.outputCounts.push(bench.outputCount);
      if (action.type === "wait") {
        bench.trial.wait(Math.max(0, this.lastMoment + action.ms - bench.time));
        this.cue = { from: bench.time, to: bench.time };
      } else {
        if (!isFirstReading) this.titles ??= this.picturesSoFar();
        this.cue = perform(bench, action, this.hand, this.hasWaited);
      }
      this.lastMoment = this.cue.to;
      this.done.push(action);
    }
    if (actions.length > 1) this.cue = { from, to: this.cue.to };
    // A finger that is kept down is not kept waiting for the board to rest.
    this.hasWaited = first?.type === "wait" || first?.type === "down";
    this.held++;
  }

  private picturesSoFar(): Set<string>[] {
    return this.bench.logs.map(
      ({ scenes }) => new Set(scenes.filter((one) => one.leds).map(lookOf)),
    );
  }

  /** Watches until the expectations are met. Unless a wait follows, the whole answer is judged. */
  private expect(expected: readonly Expectation[], isBeforeWait: boolean): Stop | undefined {
    const { bench } = this;
    const extra = expected.reduce((sum, one) => sum + timeNamedBy(one), 0);
    const isHopeless = (): boolean =>
      Boolean(bench.trial.crash) || bench.time > lastNews(bench, this.cue.to) + ANSWER_MS + extra;
    if (!isBeforeWait) this.rest();
    let found = this.match(expected, false);
    while (!found.isMet && !isHopeless()) {
      bench.trial.wait(isBeforeWait ? GLANCE_MS : 4 * GLANCE_MS);
      if (!isBeforeWait && this.match(expected, false).isMet) this.rest();
      found = this.match(expected, false);
    }
    if (!found.isMet) return this.stopAt(expected, found);
    this.held += expected.length;
    const index = found.scenes.findLastIndex(Boolean);
    const [last, scene] = [expected[index], found.scenes[index]];
    if (last && scene) {
      this.met = { scene, cue: this.cue, scenes: this.answer().scenesOf(last.output, last.board) };
    }
    const isWatched = expected.some(({ type }) => type !== "comes");
    this.lastMoment = scene && !isWatched ? Math.max(scene.at, this.cue.to) : bench.time;
    this.hasWaited = false;
    return undefined;
  }

  private stopAt(expected: readonly Expectation[], strict: Miss): Stop {
    const lenient = this.match(expected, true);
    const miss = lenient.isMet || lenient.index <= strict.index ? strict : lenient;
    const expectation = expected[miss.index];
    this.held += miss.index;
    const scenes = expectation ? this.answer().scenesOf(expectation.output, expectation.board) : [];
    // What was there before the action is no part of the answer, unless it is all that there is.
    const fresh = scenes.filter((scene) => scene.at >= this.cue.from || scene === miss.scene);
    return { isDoubt: lenient.isMet, expectation, miss, scenes: fresh.length > 0 ? fresh : scenes };
  }

  // "54321", shown a letter at a time, is also five numbers in turn.
  private match(expected: readonly Expectation[], isLenient: boolean): Match {
    const whole = match(expected, this.answer(), isLenient);
    if (whole.isMet || expected.length === 1) return whole;
    const spelled = match(expected, this.answer(spelledOut), isLenient);
    return spelled.isMet || spelled.index > whole.index ? spelled : whole;
  }

  private answer(read = (scenes: Scene[]): Scene[] => scenes): Answer {
    const { bench, cue, titles } = this;
    const isAfterAction = cue.from > 0 && this.done.at(-1)?.type !== "wait";
    return {
      cue,
      now: bench.time,
      scenesOf: (output, board) => read(bench.scenesOf(output, board, cue.from)),
      before: (output, board) => {
        if (!isAfterAction) return undefined;
        const isLeds = output.type === "shows";
        const all = isLeds ? bench.logs[board]?.scenes : bench.scenesOf(output, board, 0);
        const earlier = all?.findLast((one) => one.at < cue.from && !(isLeds && isEmpty(one)));
        return earlier ?? { at: 0, end: 0, leds: 0 };
      },
      titlesOf: (board) => titles?.[board] ?? new Set(),
    };
  }
}

function firstReadings(steps: readonly SingleStep[]): Partial<Sensors> {
  const readings: Partial<Sensors> = {};
  for (const step of steps) {
    const [action, ...more] = step.type === "do" ? step.actions : [];
    if (action?.type !== "sensor" || more.length > 0 || action.sensor in readings) break;
    readings[action.sensor] = action.value;
  }
  return readings;
}

/** How much longer than usual an expectation may take to be met. */
function timeNamedBy({ type, watch, after = 0, within = after, lasts }: Expectation): number {
  if (type !== "comes") return watch ?? WATCH_MS[type];
  return within + (lasts ? (lasts.max === ENDLESS ? lasts.min : lasts.max) : 0);
}
