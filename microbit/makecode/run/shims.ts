// The shims that we replace or wrap, because the simulator's own need a page or tell us nothing.
import { TICK_MS } from "../../board/clock";
import type { Surroundings } from "../../board/engine";
import type { Display } from "./display";
import type { Fibers } from "./fibers";
import { inputShims } from "./inputs";
import { COST, type Meter } from "./meter";
import type { Pins } from "./pins";
import type { SerialInput } from "./serial";
import { shimsOf, type Later, type Shims, type Simulator } from "./simulator";
import { soundShims } from "./sound";

/** What those shims act on. */
export interface Parts {
  display: Display;
  serialInput: SerialInput;
  fibers: Fibers;
  pins: Pins;
  around: Surroundings;
  later: Later;
  write(text: string): void;
}

/** The shims to use in place of this simulator's. */
export function replacedShims(simulator: Simulator, meter: Meter, parts: Parts): Shims {
  const own = shimsOf(simulator);
  const call = (space: string, name: string, ...args: unknown[]): unknown =>
    own[space]?.[name]?.(...(args as never[]));
  const showing = parts.display.shims(own, meter);
  // The simulator keeps the log's columns where the meter cannot see them.
  const logged = new Map<unknown, unknown>();
  meter.roots.add(logged);
  const sounding = soundShims(simulator, parts.around);
  return {
    ...showing,
    ...sounding,
    basic: {
      ...showing.basic,
      // A real board wakes its sleepers on a tick, so no pause is shorter than that.
      pause: (ms: number) => void parts.later(simulator.getResume(), ms > TICK_MS ? ms : TICK_MS),
      forever(body: unknown) {
        // The simulator starts it in a way of its own, and it never ends.
        parts.fibers.add([body]);
        call("basic", "forever", body);
      },
    },
    input: inputShims(parts.around, meter),
    serial: {
      ...parts.serialInput.shims(own, simulator),
      writeBuffer: (buffer: unknown) =>
        parts.write(String(call("BufferMethods", "toString", buffer))),
    },
    pins: { ...parts.pins.shims(own), ...sounding.pins },
    control: {
      raiseEvent(source: unknown, value: unknown) {
        meter.spend(COST.fiber);
        call("control", "raiseEvent", Number(source), Number(value));
      },
      heapSnapshot: () => undefined,
    },
    flashlog: {
      logData(column: unknown, value: unknown) {
        logged.set(column, value);
        return call("flashlog", "logData", column, value);
      },
    },
  };
}
