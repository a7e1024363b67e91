import type { Clock } from "./clock";
import { GESTURES, type GestureName } from "./events";
import { gestureOf, JOLT_MS, JOLTS, POSTURES, SWING_MS } from "./sensors";
import type { Acceleration, Sensors } from "./sensors";

// A shake is four quick swings along one axis, each past this reading and the other way from the last.
const SHAKE = { past: 400, swings: 4, withinMs: 800 };
const AXES = ["x", "y", "z"] as const;

interface Jolt {
  gesture: GestureName;
  from: number;
  until: number;
  /** None if it is `sensors` that are being shaken. */
  swings: readonly Acceleration[];
}

/** Keeps gestures and readings in agreement: each gives rise to the other. */
export class Accelerometer {
  private held: Acceleration;
  private jolt: Jolt | undefined;
  /** For each axis, the side to which it last swung, and when it has lately changed sides. */
  private readonly swings = AXES.map((axis) => ({ axis, side: 0, times: [] as number[] }));

  constructor(
    private readonly sensors: Sensors,
    private readonly clock: Clock,
    private readonly report: (gesture: GestureName) => void,
  ) {
    this.held = { ...sensors.acceleration };
  }

  /** What a program reads now. */
  get reading(): Acceleration {
    const { jolt, clock, held } = this;
    if (!jolt || clock.now >= jolt.until) return held;
    const swing = Math.floor((clock.now - jolt.from) / SWING_MS);
    return jolt.swings[swing % jolt.swings.length] ?? held;
  }

  /** The gesture that is under way, if any. */
  get gesture(): GestureName | undefined {
    const { jolt } = this;
    return jolt && this.clock.now < jolt.until ? jolt.gesture : gestureOf(this.held);
  }

  /** Makes a gesture. A posture stays. After a jolt of `ms`, the board is held as it was. */
  perform(gesture: GestureName, ms = JOLT_MS): void {
    if (!Object.hasOwn(GESTURES, gesture)) throw new RangeError(`there is no gesture "${gesture}"`);
    if (isPosture(gesture)) {
      this.jolt = undefined;
      this.held = { ...POSTURES[gesture] };
      this.sensors.acceleration = { ...this.held };
    } else {
      this.startJolt(gesture, JOLTS[gesture], ms);
    }
    this.report(gesture);
  }

  /** Takes in a change of `sensors.acceleration`, and reports the gesture that it makes. */
  sense(): void {
    const { held } = this;
    const { x, y, z } = this.sensors.acceleration;
    if (Object.is(x, held.x) && Object.is(y, held.y) && Object.is(z, held.z)) return;
    const before = this.gesture;
    this.held = { x, y, z };
    if (this.jolt?.swings.length) this.jolt = undefined;
    if (this.isShaken()) this.startJolt("Shake", [], JOLT_MS);
    const { gesture } = this;
    if (gesture && gesture !== before && gesture !== gestureOf(held)) this.report(gesture);
  }

  private startJolt(gesture: GestureName, swings: Jolt["swings"], ms: number): void {
    const { now } = this.clock;
    this.jolt = { gesture, from: now, until: now + ms, swings };
  }

  // Says whether this reading is a swing that makes a shake.
  private isShaken(): boolean {
    const { now } = this.clock;
    let most = 0;
    for (const swings of this.swings) {
      const reading = this.held[swings.axis];
      if (Math.abs(reading) <= SHAKE.past || Math.sign(reading) === swings.side) continue;
      swings.side = Math.sign(reading);
      swings.times = [...swings.times.filter((time) => now - time < SHAKE.withinMs), now];
      swings.times = swings.times.slice(-SHAKE.swings);
      most = Math.max(most, swings.times.length);
    }
    return most === SHAKE.swings;
  }
}

function isPosture(gesture: GestureName): gesture is keyof typeof POSTURES {
  return gesture in POSTURES;
}
