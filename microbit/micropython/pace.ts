// All that a program does costs board time, so a loop with no sleep still lets the clock move on.
import type { Clock, Timer } from "../board/clock";
import type { Interpreter } from "./interpreter/interpreter";
import { FUEL } from "./interpreter/layout";

/** What things cost, in milliseconds of the board's time. They are a V1's order of magnitude. */
export const COST = {
  bytecode: 0.005,
  /** A call to the board, such as lighting an LED. */
  call: 0.02,
  /** Sending a character at 115,200 baud, and a packet by radio. */
  serialCharacter: 0.087,
  packet: 0.5,
} as const;

const MS_PER_FUEL = COST.bytecode / FUEL.bytecode;
// A program can be this far ahead of the clock, so that short stretches of code take no time.
const CREDIT_MS = 6;
// A pause takes no board time, but it is as much work for us as this.
const PAUSE_WORK_MS = 0.2;

/** Runs an interpreter in turns on a clock, a few milliseconds at a time. All times are the clock's. */
export class Pace {
  private isRunning = false;
  private isOnTimer = false;
  /** In a turn, the time at which the fuel runs out. Between two, the end of the last one's work. */
  private horizon: number;
  private turnStart = 0;
  private turnEnd = 0;
  /** The time until which the program waits, unless it is woken. */
  private waitsUntil: number | undefined;
  /** The milliseconds of this turn that were not work. */
  private rested = 0;
  private timer: Timer | undefined;

  /** `turn` resumes the interpreter, and says whether the program goes on. */
  constructor(
    private readonly interpreter: Interpreter,
    private readonly clock: Clock,
    private readonly owner: symbol,
    private readonly total: { work: number },
    private readonly turn: () => boolean,
  ) {
    this.horizon = clock.now;
  }

  /** The time for the program, which in a turn is a little ahead of the clock. */
  get now(): number {
    return this.isRunning ? this.horizon - this.interpreter.fuel * MS_PER_FUEL : this.clock.now;
  }

  /** Whether the program has asked to wait. */
  get isWaiting(): boolean {
    return this.waitsUntil !== undefined;
  }

  /** Charges for work that is done for the program. */
  spend(ms: number): void {
    this.horizon += ms;
    if (this.now > this.turnEnd) this.endTurn();
  }

  /** Lets time pass with no work. A long rest is a wait, which waking cuts short. */
  rest(ms: number): void {
    if (ms >= CREDIT_MS) return this.wait(this.now + ms);
    this.rested += ms;
    this.spend(ms);
  }

  /** Pauses the program before its next bytecode, until then or until it is woken. */
  wait(until: number): void {
    this.waitsUntil = until;
    this.endTurn();
  }

  /** Lets the program finish what it is doing, within a few milliseconds, with no pause. */
  extendTurn(ms: number): void {
    this.horizon = this.now + ms;
    this.turnEnd = Infinity;
    this.interpreter.fuel = Math.round(ms / MS_PER_FUEL);
  }

  /** Ends a wait: at this very moment, or else once all that happens in it has happened. */
  wake(isAtOnce: boolean): void {
    if (this.isRunning || !this.isWaiting) return;
    this.waitsUntil = undefined;
    this.clock.cancel(this.timer);
    if (isAtOnce && this.horizon < this.clock.now + 1) this.run();
    else this.runAt(this.horizon);
  }

  /** Gives the program a turn. If its own timer has begun it, more turns may follow with no pause. */
  run(isOnTimer = false): void {
    const { interpreter } = this;
    this.isOnTimer = isOnTimer;
    this.beginTurn();
    this.isRunning = true;
    const goesOn = this.turn();
    this.closeTurn();
    this.isRunning = this.isOnTimer = false;
    if (!goesOn) return void (this.waitsUntil = undefined);
    interpreter.collectGarbage();
    this.total.work -= interpreter.fuel * MS_PER_FUEL;
    this.runAt(Math.max(this.horizon, this.waitsUntil ?? 0));
  }

  /**
   * At the end of a turn, begins the next one at once if nothing else is due before it, and says
   * whether it did. The run is the same, and a pause costs us more than most turns do.
   */
  skipPause(): boolean {
    const { clock } = this;
    if (!this.isOnTimer || this.interpreter.hasGarbage) return false;
    const due = Math.floor(Math.max(this.now, this.waitsUntil ?? 0));
    if (!clock.skipTo(Math.max(due, clock.now + 1))) return false;
    this.closeTurn();
    this.beginTurn();
    return true;
  }

  private beginTurn(): void {
    this.turnStart = Math.max(this.clock.now, this.horizon);
    this.waitsUntil = undefined;
    this.rested = 0;
    this.horizon = this.turnEnd = this.turnStart + CREDIT_MS;
    this.interpreter.fuel = Math.round(CREDIT_MS / MS_PER_FUEL);
  }

  private closeTurn(): void {
    this.endTurn();
    this.total.work += this.horizon - this.turnStart - this.rested + PAUSE_WORK_MS;
  }

  private endTurn(): void {
    this.horizon = this.now;
    this.interpreter.fuel = 0;
  }

  private runAt(time: number): void {
    const { clock } = this;
    const ms = Math.floor(time) - Math.floor(clock.now);
    this.timer = ms < Infinity ? clock.after(ms, () => this.run(true), this.owner) : undefined;
  }
}
