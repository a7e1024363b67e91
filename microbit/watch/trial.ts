import type { ButtonName } from "../board/buttons";
import { Crash, type MakeCodeBoard, type Program } from "../makecode/portable";
import { makeReplay, type Press, type Replay } from "./replay";
import { Recording } from "./recording";

/** How much one program may be played, over all its trials. Neither depends on the machine. */
export interface Allowance {
  /** Milliseconds on the board's clock. */
  time: number;
  /** Those of them that the program spends computing, which are the costly ones. */
  work: number;
}

/** Thrown when a program has used up its allowance. */
export class OutOfAllowance extends Error {}

// How often a held button looks at the LEDs, and how long a finger takes to leave it.
const GLANCE_MS = 20;
const RELEASE_MS = 100;

/** Gives the program a fresh board. The same seed and presses then replay exactly. */
export type PowerOn = (seed: number) => Trial;

/** A way to power a program on again and again, until the allowance is spent. */
export function powerSupply(program: Program, allowance: Allowance): PowerOn {
  const left = { ...allowance };
  return (seed) => new Trial(program, seed, left);
}

/** One run of a program from power-on, with all that was pressed and shown. */
export class Trial {
  readonly recording = new Recording();
  readonly presses: Press[] = [];
  /** Milliseconds since power-on. They go on after a crash, with the LEDs as they were. */
  time = 0;
  /** Why the program stopped, if it has crashed. */
  crash: Crash | undefined;
  /** There is none if the program crashed as it was powered on. */
  private readonly board: MakeCodeBoard | undefined;
  private charged = 0;

  constructor(
    program: Program,
    readonly seed: number,
    private readonly left: Allowance,
  ) {
    this.board = this.attempt(() => program.boot({ seed }));
  }

  /** Whether the program has restarted the board since that moment. */
  restartedSince(time: number): boolean {
    return this.board?.restarts.some((restart) => restart >= time) ?? false;
  }

  /** Lets time pass. */
  wait(ms: number): void {
    if (this.left.time <= 0 || this.left.work <= 0) throw new OutOfAllowance();
    this.time += ms;
    this.left.time -= ms;
    if (!this.board || this.crash) return;
    this.attempt(() => this.board?.advance(ms));
    this.left.work -= this.board.work - this.charged;
    this.charged = this.board.work;
    this.recording.catchUp(this.board);
  }

  /** Lets time pass until `done`, or for `limit` ms at most. Says whether it was done. */
  waitUntil(done: () => boolean, limit: number): boolean {
    for (let waited = 0; waited < limit && !done(); waited += GLANCE_MS) this.wait(GLANCE_MS);
    return done();
  }

  /** Keeps a button down while `hold` lets time pass. */
  press(button: ButtonName, hold: () => void): void {
    const at = this.time;
    this.board?.buttonDown(button);
    hold();
    this.board?.buttonUp(button);
    this.presses.push({ at, button, hold: this.time - at });
    this.wait(RELEASE_MS);
  }

  /** What was pressed and shown between two moments. */
  replay(start = 0, end = this.time): Replay {
    const { seed, presses } = this;
    return makeReplay({ seed, presses, frames: this.recording.frames }, start, end);
  }

  private attempt<Value>(run: () => Value): Value | undefined {
    try {
      return run();
    } catch (error) {
      if (!(error instanceof Crash)) throw error;
      this.crash = error;
      return undefined;
    }
  }
}
