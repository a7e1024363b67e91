import { joinPresses, type Action, type Contact } from "../board/action";
import { GAP_MS } from "../board/buttons";
import type { Crash } from "../board/crash";
import { Driver, type DriverOptions } from "../board/driver";
import type { Program } from "../board/program";
import type { Recording } from "../board/recording";
import { SightLog } from "./recording";
import { framesIn, makeReplay, pressesOf, type Press, type Replay } from "./replay";

/** How much one program may be played, over all its trials. Neither depends on the machine. */
export interface Allowance {
  /** Milliseconds on the board's clock. */
  time: number;
  /** Those of them that the program spends computing, which are the costly ones. */
  work: number;
}

/** Thrown when a program has used up its allowance. */
export class OutOfAllowance extends Error {}

// How often a trial that waits for something looks at the board.
const GLANCE_MS = 20;

/** How many boards a trial has, what their sensors read at power-on, and who listens to them. */
export type Setting = Pick<DriverOptions, "boards" | "sensors" | "listen">;

/** Gives the program fresh boards. The same seed and actions then replay exactly. */
export type PowerOn = (seed: number, setting?: Setting) => Trial;

/** A way to power a program on again and again, until the allowance is spent. */
export function powerSupply(program: Program, allowance: Allowance): PowerOn {
  const left = { ...allowance };
  return (seed, setting) => new Trial(program, seed, left, setting);
}

/** One run of a program from power-on, within an allowance, with its LEDs read as sights. */
export class Trial {
  /** Its boards, whose recordings have the sounds, pins and serial lines. Act through the trial. */
  readonly driver: Driver;
  /** For each board, its recordings so far. Its reset button starts a new one. */
  private readonly recordings: Recording[][];
  private sights: SightLog | undefined;
  private charged = 0;

  constructor(
    program: Program,
    readonly seed: number,
    private readonly left: Allowance,
    setting: Setting = {},
  ) {
    this.driver = Driver.boot(program, { ...setting, seed });
    this.recordings = this.driver.boards.map(({ recording }) => [recording]);
  }

  /** The sights of the first board. They are read only once someone has asked for them. */
  get recording(): SightLog {
    if (this.sights) return this.sights;
    this.sights = new SightLog();
    for (const recording of this.recordings[0] ?? []) this.sights.catchUp(recording, this.time);
    return this.sights;
  }

  /** Milliseconds since power-on. They go on after a crash, with the LEDs as they were. */
  get time(): number {
    return this.driver.time;
  }

  /** Why the program stopped, if it has crashed. */
  get crash(): Crash | undefined {
    return this.driver.crash;
  }

  /** The buttons that were pressed. */
  get presses(): Press[] {
    return pressesOf(joinPresses(this.driver.actions));
  }

  /** Whether the program has restarted the first board since that moment. */
  restartedSince(time: number): boolean {
    const { restarts, since } = this.driver.board().recording;
    return restarts.some((restart) => since + restart >= time);
  }

  /** Carries out any action. Throws if the allowance is spent. */
  apply(action: Action): void {
    const { driver, left, time } = this;
    if (left.time <= 0 || left.work <= 0) throw new OutOfAllowance();
    if (action.type === "reset") this.charged -= driver.board(action.board).work;
    driver.apply(action);
    if (action.type === "reset") {
      this.recordings[action.board ?? 0]?.push(driver.board(action.board).recording);
    }
    this.sights?.catchUp(driver.board().recording, driver.time);
    const work = driver.boards.reduce((sum, board) => sum + board.work, 0);
    left.time -= driver.time - time;
    left.work -= work - this.charged;
    this.charged = work;
  }

  /** Lets time pass. */
  wait(ms: number): void {
    this.apply({ type: "wait", ms });
  }

  /** Lets time pass until `done`, or for `limit` ms at most. Says whether it was done. */
  waitUntil(done: () => boolean, limit: number): boolean {
    for (let waited = 0; waited < limit && !done(); waited += GLANCE_MS) this.wait(GLANCE_MS);
    return done();
  }

  /** Keeps a finger down while `hold` lets time pass. */
  press(contact: Contact, hold: () => void, board = 0): void {
    const where = board === 0 ? { contact } : { contact, board };
    this.apply({ type: "down", ...where });
    hold();
    this.apply({ type: "up", ...where });
    this.wait(GAP_MS);
  }

  /** What was done between two moments, and what one of the boards showed. */
  replay(start = 0, end = this.time, board = 0): Replay {
    const frames = framesIn(this.recordings[board] ?? [], start, this.time);
    const actions = joinPresses(this.driver.actions);
    return makeReplay({ seed: this.seed, actions, frames }, start, end);
  }
}
