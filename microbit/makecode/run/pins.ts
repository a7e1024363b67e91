// The pins, which the simulator neither drives from outside nor raises any event for.
import type { Surroundings } from "../../board/engine";
import { isHigh, pinId, pinNamed, type PinLevel } from "../../board/pins";
import type { Hardware, Shim, Shims } from "./simulator";

// The runtime's own numbers: what a program can ask of a pin, and what the pin then reports.
const WATCH = { edges: 2, pulses: 3 };
const EVENTS = { rise: 2, fall: 3, highPulse: 4, lowPulse: 5 };

/** The pins as one run of a program has set them up. */
export class Pins {
  private readonly watched = new Map<number, number>();
  private pulseMicroseconds = 0;

  constructor(
    private readonly hardware: Hardware,
    private readonly around: Surroundings,
  ) {
    for (const [name, { level }] of around.pinLevels) this.put(pinId(name), level);
  }

  /** Changes a pin's level, and raises what the program asked for. Only for use within `settle`. */
  change(id: number, { level, since }: PinLevel, lastEdge: number): void {
    const wasHigh = isHigh(this.hardware.edgeConnectorState.getPin(id).value);
    this.put(id, level);
    if (wasHigh === isHigh(level)) return;
    const watch = this.watched.get(id);
    if (watch === WATCH.edges) this.hardware.bus.queue(id, wasHigh ? EVENTS.fall : EVENTS.rise);
    if (watch !== WATCH.pulses) return;
    this.pulseMicroseconds = Math.round((since - lastEdge) * 1000);
    this.hardware.bus.queue(id, wasHigh ? EVENTS.highPulse : EVENTS.lowPulse);
  }

  /** The shims of `pins` that deal with levels. */
  shims({ pins, control }: Shims): Shims[string] {
    const setEvents = (id: number, watch: number): void => {
      if (this.hardware.edgeConnectorState.getPin(id)) this.watched.set(id, watch);
    };
    return {
      digitalWritePin: this.recorded(pins?.digitalWritePin),
      analogWritePin: this.recorded(pins?.analogWritePin),
      servoWritePin: this.recorded(pins?.servoWritePin, { isServo: true }),
      setEvents,
      onPulsed: (id: never, pulse: never, handler: never) => {
        setEvents(id, WATCH.pulses);
        control?.onEvent?.(id, pulse, handler);
      },
      pulseDuration: () => this.pulseMicroseconds,
      // A pull only decides the level of a pin that nothing else drives.
      setPull: (id: never, pull: never) => {
        pins?.setPull?.(id, pull);
        const name = pinNamed(id);
        const driven = name && this.around.pinLevels.get(name);
        if (driven) this.put(id, driven.level);
      },
    };
  }

  private recorded(write: Shim | undefined, { isServo = false } = {}): Shim {
    return (id: never, given: never) => {
      write?.(id, given);
      const pin = pinNamed(id);
      if (!pin) return;
      const { value, servoAngle } = this.hardware.edgeConnectorState.getPin(id);
      const { recording, time } = this.around;
      const angle = isServo && { servoAngle: Number(servoAngle) || 0 };
      recording.addPin({ time: time(), pin, level: Number(value) || 0, ...angle });
    };
  }

  private put(id: number, level: number): void {
    this.hardware.edgeConnectorState.getPin(id).value = level;
  }
}
