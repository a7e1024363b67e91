import { TICK_MS } from "../board/clock";
import { ProgramError } from "../board/errors";

// Enough for a long calculation, and few enough that an endless loop fails in about a second.
const MAX_TURNS_AT_ONCE = 1_000_000;

/** A call that may block. Each time it does, it yields the condition that it is waiting for. */
export type Blocking<Result = void> = Generator<() => boolean, Result, void>;

interface Fiber {
  call: Blocking<unknown>;
  isReady: () => boolean;
}

/** A virtual clock and cooperative fibers: a fiber runs, in no time, until it blocks. */
export class Scheduler {
  /** Milliseconds since power-on, at the last tick. */
  now = 0;
  private readonly fibers = new Set<Fiber>();
  private turns = 0;

  /** Adds a fiber, which starts once the running one blocks. */
  spawn(call: Blocking<unknown>): void {
    this.fibers.add({ call, isReady: () => true });
  }

  /** Does something once the fibers that are ready now have had their turn. */
  later(action: () => void): void {
    this.spawn(
      (function* () {
        yield () => true;
        action();
      })(),
    );
  }

  /** Blocks until the first tick that is at least `ms` away. Even 0 waits for the next tick. */
  *sleep(ms: number): Blocking {
    const end = this.now + (ms >= 1 ? ms | 0 : 1);
    yield () => this.now >= end;
  }

  /** Moves the clock on by one tick. */
  tick(): void {
    this.now += TICK_MS;
    this.turns = 0;
  }

  /** Runs fibers until every one of them is blocked. Says whether any ran. */
  runReadyFibers(): boolean {
    const before = this.turns;
    let anyRan = true;
    while (anyRan) {
      anyRan = false;
      for (const fiber of this.fibers) {
        if (!fiber.isReady()) continue;
        anyRan = true;
        this.countTurn();
        const step = fiber.call.next();
        if (step.done) this.fibers.delete(fiber);
        else fiber.isReady = step.value;
      }
    }
    return this.turns > before;
  }

  /** Counts a turn of a loop or of a fiber, so that a program that lets no time pass fails. */
  countTurn(): void {
    if (++this.turns > MAX_TURNS_AT_ONCE) {
      throw new ProgramError("this loop never pauses, so nothing else can run; add basic.pause");
    }
  }
}
