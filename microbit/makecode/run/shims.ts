// The shims that we replace or wrap, because the simulator's own need a page or tell us nothing.
import { TICK_MS } from "../../board/scheduler";
import type { Display } from "./display";
import { shimsOf } from "./guard";
import type { History } from "./history";
import { COST, type Meter } from "./meter";
import type { SerialInput } from "./serial";
import type { Shims, Simulator } from "./simulator";

/** What those shims act on. */
export interface Parts {
  display: Display;
  serialInput: SerialInput;
  history: History;
  time(): number;
  isPressed(button: number): boolean;
  /** Counts a function of the program as a fiber for good. */
  hold(action: unknown): void;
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
  return {
    ...showing,
    basic: {
      ...showing.basic,
      // A real board wakes its sleepers on a tick, so no pause is shorter than that.
      pause: (ms: number) => call("basic", "pause", ms > TICK_MS ? ms : TICK_MS),
      forever(body: unknown) {
        parts.hold(body);
        call("basic", "forever", body);
      },
    },
    input: {
      buttonIsPressed(button: number) {
        meter.spend(COST.poll);
        return parts.isPressed(button);
      },
    },
    serial: {
      ...parts.serialInput.shims(own, simulator).serial,
      writeBuffer: (buffer: unknown) =>
        parts.write(String(call("BufferMethods", "toString", buffer))),
    },
    pins: {
      analogPitch(hertz: unknown, ms: unknown) {
        const tone = { time: parts.time(), frequency: Number(hertz), duration: Number(ms) };
        if (tone.frequency > 0) parts.history.addTone(tone);
        parts.history.ringing = tone.frequency > 0 && !(tone.duration > 0) ? tone.frequency : 0;
        call("pins", "analogPitch", hertz, ms);
      },
      setAudioPinEnabled: () => undefined,
    },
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
