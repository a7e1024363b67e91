import type { Device } from "../device";
import { ProgramError } from "../../board/errors";
import type { Handler } from "../events";
import type { Blocking, Scheduler } from "../scheduler";

const POLL_MS = 50;

/** MakeCode's `control`. */
export function control({ events, scheduler }: Device): object {
  const inBackground = (body: Handler): void => scheduler.spawn(body());
  return {
    inBackground,
    runInParallel: inBackground,
    onEvent: (source: number, value: number, handler: Handler) =>
      events.listen(source, value, handler),
    raiseEvent: (source: number, value: number) => events.raise(source, value),
    waitForEvent: (source: number, value: number) => events.waitFor(source, value),
    eventValue: () => events.lastValue,
    eventSourceId: (source: number) => source,
    eventValueId: (value: number) => value,
    millis: () => scheduler.now,
    assert(condition: boolean, message = "") {
      if (!condition) throw new ProgramError(`control.assert failed ${message}`.trim());
    },
  };
}

/** MakeCode's `loops`. */
export function loops({ scheduler }: Device): object {
  function* repeat(interval: number, body: Handler): Blocking {
    for (;;) {
      const start = scheduler.now;
      yield* body();
      yield* scheduler.sleep(start + interval - scheduler.now);
    }
  }
  return {
    everyInterval: (interval: number, body: Handler) => scheduler.spawn(repeat(interval, body)),
  };
}

/** MakeCode's `pauseUntil`. A timeout of 0 waits for ever. */
export function* pauseUntil(scheduler: Scheduler, condition: Handler, timeout = 0): Blocking {
  const end = timeout > 0 ? scheduler.now + timeout : Infinity;
  while (!(yield* condition()) && scheduler.now <= end) yield* scheduler.sleep(POLL_MS);
}
