import { fail, type Result } from "../../common/result";
import type { Following, GameJob, GameResult, Player } from "../game-job";
import type { Program, ProgramLanguage } from "../program";
import { keyOf } from "./calls";
import type {
  Answer,
  Answers,
  Attempted,
  Call,
  Called,
  Failure,
  Loaded,
  PupilModule,
} from "./calls";
import type { SandboxHost } from "./protocol";
import { Workers } from "./workers";

/** How many different calls of replaced functions one call may make. */
const MAX_QUESTIONS = 300;

/**
 * What stands for some of a pupil's functions, by their names. Each gives JSON, and the same for
 * the same arguments. Those come from the pupil's code: to throw raises a TypeError in it.
 */
export type Replacements = Readonly<Record<string, (...args: never[]) => unknown>>;

/** How some calls are made. */
export interface Calling {
  readonly replacing?: Replacements;
  /** Whether the outcomes end with the first failure, so that an endless loop runs only once. */
  readonly untilFailure?: boolean;
  readonly stop?: AbortSignal;
}

/**
 * Runs pupils' programs, the same in Node and in a browser. Whatever a program does comes back as a
 * result. A promise only rejects when it is stopped, or when the sandbox itself cannot run.
 */
export class Sandbox {
  private readonly workers: Workers;

  /** `workers` is how many programs can run at once. The others wait their turn. */
  constructor(host: SandboxHost, workers = 1) {
    this.workers = new Workers(host, workers);
  }

  /** Starts an interpreter ahead of its first program, or of the first after a stop. */
  prepare(language: ProgramLanguage): Promise<void> {
    return this.workers.ask({ kind: "prepare", language }, language, {});
  }

  /** Lets a program play a game. With no program, our own bot plays it. */
  play(program: Program | undefined, job: GameJob, following: Following = {}): Promise<GameResult> {
    const order = { kind: "play", program, job, wantsNotes: !!following.onNote } as const;
    return this.workers.ask(order, program?.language, following);
  }

  /** The same, as a player for contests. */
  playerOf(program?: Program): Player {
    return (job, following) => this.play(program, job, following);
  }

  /** Loads a Python file afresh as a module, and tells what it defines. Its console loop does not run. */
  load(module: PupilModule, stop?: AbortSignal): Promise<Result<Loaded, Failure>> {
    return this.workers.ask({ kind: "load", module }, "python", { stop });
  }

  /**
   * Calls functions of a Python file, each of which fails alone. A worker cannot wait for an answer
   * in a page on a disk, so a call that needs a replaced function is made again once it is known.
   */
  async call(
    module: PupilModule,
    calls: readonly Call[],
    { replacing = {}, untilFailure = false, stop }: Calling = {},
  ): Promise<Called[]> {
    const replaced = Object.keys(replacing);
    const answers: Answers = new Map();
    const outcomes = calls.map((): Called => ({ ...fail({ code: "flood" }), prints: [] }));
    let waiting = calls.map((call, place) => ({ call, place }));
    for (let round = 0; round <= MAX_QUESTIONS && waiting.length > 0; round++) {
      const made = waiting.map(({ call: { name, args } }) => ({ name, args }));
      const order = { kind: "call", module, replaced, answers, calls: made, untilFailure } as const;
      const attempts = await this.workers.ask<Attempted[]>(order, "python", { stop });
      waiting = waiting.filter(({ place }, i) => {
        const attempt = attempts[i];
        if (attempt && "asks" in attempt) {
          answers.set(keyOf(attempt.asks), answerTo(attempt.asks, replacing));
          return true;
        }
        if (attempt) outcomes[place] = attempt;
        return false;
      });
    }
    const first = untilFailure ? outcomes.findIndex(({ ok }) => !ok) : -1;
    return first < 0 ? outcomes : outcomes.slice(0, first + 1);
  }

  /** Ends all that is running. */
  close(): void {
    this.workers.close();
  }
}

function answerTo({ name, args }: Call, replacing: Replacements): Answer {
  try {
    return { value: replacing[name]?.(...(structuredClone(args) as never[])) };
  } catch (error) {
    return { wrong: `${name}(): ${(error as Error).message}` };
  }
}
