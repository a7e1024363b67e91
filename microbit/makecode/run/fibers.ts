// A fiber is one of a program's handlers, `forever` loops or background tasks. They take turns.
import { RUN_LIMITS } from "../../board/limits";
import { LimitReached } from "./fault";
import { COST, type Meter } from "./meter";
import type { Context, Later, Runtime } from "./simulator";

/** Counts the fibers of a runtime, and makes a busy one wait for the clock. */
export class Fibers {
  private count = 0;

  constructor(
    private readonly runtime: Runtime,
    private readonly meter: Meter,
    private readonly later: Later,
  ) {
    const run = runtime.runFiberAsync.bind(runtime);
    runtime.runFiberAsync = (...call) => {
      this.add(call);
      const fiber = run(...call);
      fiber.then(() => {
        this.count--;
        meter.roots.delete(call);
      });
      return fiber;
    };
  }

  /** Counts a fiber, and what only its call holds on to. Throws if there are too many. */
  add(call: unknown[]): void {
    if (++this.count > RUN_LIMITS.fibers) throw new LimitReached("fibers");
    this.meter.roots.add(call);
    this.meter.spend(COST.fiber);
  }

  /**
   * What the program calls at every step. As on a real board, a fiber that is busy for long keeps
   * the others waiting, while the display and the buttons go on.
   */
  maybeYield({ buildResume }: Context): Context["maybeYield"] {
    const { runtime, meter } = this;
    return (frame, step, r0) => {
      if (runtime.dead) return true;
      meter.spend(COST.step);
      if (meter.debt === 0) return false;
      frame.r0 = r0;
      const resume = buildResume(frame, step);
      runtime.loopLock = frame;
      this.later(() => {
        runtime.loopLock = null;
        resume(frame.retval);
        while (!runtime.loopLock && runtime.loopLockWaitList.length > 0)
          runtime.loopLockWaitList.shift()?.();
      }, meter.debt);
      return true;
    };
  }
}
