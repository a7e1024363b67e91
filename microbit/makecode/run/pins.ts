// The levels that are put on pins from outside. The simulator itself raises no event for them.
import type { Hardware, Shims } from "./simulator";

/** A pin of the edge connector. */
export type PinName = `P${number}`;

/** A level on a pin, and the time on the clock at which it last went high or low. */
export interface PinLevel {
  level: number;
  since: number;
}

const FIRST_PIN_ID = 100;
const MAX_LEVEL = 1023;
const HIGH_ABOVE = 100;
// The runtime's own numbers: what a program can ask of a pin, and what the pin then reports.
const WATCH = { edges: 2, pulses: 3 };
const EVENTS = { rise: 2, fall: 3, highPulse: 4, lowPulse: 5 };

/** The number of a pin on the message bus. */
export function pinId(name: PinName): number {
  if (!/^P(\d|1[0-69]|20)$/.test(name)) throw new RangeError(`there is no pin "${name}"`);
  return FIRST_PIN_ID + Number(name.slice(1));
}

/** What a pin holds once `level` is put on it at `now`. Throws if no pin can have that level. */
export function nextLevel(old: PinLevel | undefined, level: number, now: number): PinLevel {
  if (!(level >= 0 && level <= MAX_LEVEL)) {
    throw new RangeError(`a pin's level goes from 0 to ${MAX_LEVEL}, not ${level}`);
  }
  return { level, since: old && isHigh(old.level) === isHigh(level) ? old.since : now };
}

function isHigh(level: number): boolean {
  return level > HIGH_ABOVE;
}

/** The pins as one run of a program has set them up. `levels` outlasts the run. */
export class Pins {
  private readonly watched = new Map<number, number>();
  private pulseMicroseconds = 0;

  constructor(
    private readonly hardware: Hardware,
    private readonly levels: ReadonlyMap<number, PinLevel>,
  ) {
    for (const [id, { level }] of levels) this.put(id, level);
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

  /** The shims of `pins` that deal with those levels. */
  shims({ pins, control }: Shims): Shims[string] {
    const setEvents = (id: number, watch: number): void => {
      if (this.hardware.edgeConnectorState.getPin(id)) this.watched.set(id, watch);
    };
    return {
      setEvents,
      onPulsed: (id: never, pulse: never, handler: never) => {
        setEvents(id, WATCH.pulses);
        control?.onEvent?.(id, pulse, handler);
      },
      pulseDuration: () => this.pulseMicroseconds,
      // A pull only decides the level of a pin that nothing else drives.
      setPull: (id: never, pull: never) => {
        pins?.setPull?.(id, pull);
        const driven = this.levels.get(id);
        if (driven) this.put(id, driven.level);
      },
    };
  }

  private put(id: number, level: number): void {
    this.hardware.edgeConnectorState.getPin(id).value = level;
  }
}
