// What the sensors can read, and how each gesture feels to the accelerometer.
import type { GestureName } from "./events";

/** In thousandths of g. `x` grows as the board leans right, and `y` as its logo is raised. */
export interface Acceleration {
  x: number;
  y: number;
  z: number;
}

/** The sensors that read one number: their ranges, and what they read on a desk. */
export const SENSORS = {
  lightLevel: { min: 0, max: 255, start: 128 },
  temperature: { min: -5, max: 50, start: 21 },
  soundLevel: { min: 0, max: 255, start: 0 },
  compassHeading: { min: 0, max: 359, start: 0 },
} as const;

/** A sensor that reads one number. */
export type SensorName = keyof typeof SENSORS;

/** What the sensors read. `acceleration` is how the board is held, apart from any jolt. */
export type Sensors = Record<SensorName, number> & { acceleration: Acceleration };

/** What gravity reads. */
export const G = 1024;

/** How far a board can lean along one axis, and the most that an axis can read. */
export const TILT_RANGE = { min: -G, max: G } as const;
export const ACCELERATION_RANGE = { min: -8 * G, max: 8 * G } as const;

/** The gestures that last: how the board is then held. */
export const POSTURES = {
  TiltLeft: { x: -G, y: 0, z: 0 },
  TiltRight: { x: G, y: 0, z: 0 },
  LogoUp: { x: 0, y: G, z: 0 },
  LogoDown: { x: 0, y: -G, z: 0 },
  ScreenUp: { x: 0, y: 0, z: -G },
  ScreenDown: { x: 0, y: 0, z: G },
} as const satisfies Partial<Record<GestureName, Acceleration>>;

/** The gestures that pass: what is read meanwhile, a swing after another. */
export const JOLTS = {
  // To and fro, as hard as the usual range of 2 g can read, and just short of 3 g in all.
  Shake: [
    { x: 2040, y: 2040, z: -G },
    { x: -2040, y: -2040, z: -G },
  ],
  FreeFall: [{ x: 0, y: 0, z: 0 }],
  ThreeG: [{ x: 0, y: 0, z: -3.5 * G }],
  SixG: [{ x: 0, y: 0, z: -6.5 * G }],
  EightG: [{ x: 2 * G, y: 2 * G, z: -8 * G }],
} as const satisfies Record<Exclude<GestureName, keyof typeof POSTURES>, Acceleration[]>;

/**
 * How long a swing and a whole jolt last. A loop that reads at least every swing sees a shake both
 * ways, and one that then rests for a jolt's time counts it once.
 */
export const SWING_MS = 100;
export const JOLT_MS = 2 * SWING_MS;

// The runtime's own thresholds.
const FALLING_UNDER = 400;
const TILTED_OVER = 800;

/** The sensors of a board that lies flat on a desk. */
export function restingSensors(): Sensors {
  return {
    lightLevel: SENSORS.lightLevel.start,
    temperature: SENSORS.temperature.start,
    soundLevel: SENSORS.soundLevel.start,
    compassHeading: SENSORS.compassHeading.start,
    acceleration: { ...POSTURES.ScreenUp },
  };
}

/** The gesture that a steady reading stands for. There is none between two postures. */
export function gestureOf({ x, y, z }: Acceleration): GestureName | undefined {
  const strength = strengthOf({ x, y, z });
  if (strength < FALLING_UNDER) return "FreeFall";
  if (strength > 8 * G) return "EightG";
  if (strength > 6 * G) return "SixG";
  if (strength > 3 * G) return "ThreeG";
  if (Math.abs(x) > TILTED_OVER) return x < 0 ? "TiltLeft" : "TiltRight";
  if (Math.abs(y) > TILTED_OVER) return y < 0 ? "LogoDown" : "LogoUp";
  if (Math.abs(z) > TILTED_OVER) return z < 0 ? "ScreenUp" : "ScreenDown";
  return undefined;
}

/** What a board reads when it is held still, face up, and leans this far along each axis. */
export function leaning(x: number, y: number): Acceleration {
  return { x, y, z: 0 - Math.round(Math.sqrt(Math.max(G * G - x * x - y * y, 0))) };
}

/** The three axes together. */
export function strengthOf({ x, y, z }: Acceleration): number {
  return Math.floor(Math.hypot(x, y, z));
}

/** How far the board is turned, in whole degrees: `pitch` raises the logo, `roll` leans right. */
export function rotationOf({ x, y, z }: Acceleration): { pitch: number; roll: number } {
  const degrees = (radians: number): number => ((radians * 180) / Math.PI) | 0;
  return {
    pitch: degrees(Math.atan2(y, Math.hypot(x, z))),
    roll: degrees(Math.atan2(x, 0 - z)),
  };
}
