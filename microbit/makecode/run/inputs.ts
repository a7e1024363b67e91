// The buttons and the sensors, as a program reads them. They are the board's, not the simulator's.
import type { Surroundings } from "../../board/engine";
import { GESTURES, TOUCH_IDS } from "../../board/events";
import { rotationOf, strengthOf } from "../../board/sensors";
import { COST, type Meter } from "./meter";
import type { Shims } from "./simulator";

/** The shims of `input`, all but the microphone's. */
export function inputShims(around: Surroundings, meter: Meter): Shims[string] {
  const { sensors, accelerometer, isPressed } = around;
  return {
    buttonIsPressed(button: number) {
      meter.delay(COST.poll);
      return isPressed(button);
    },
    pinIsPressed: isPressed,
    logoIsPressed: () => isPressed(TOUCH_IDS.logo),
    temperature: () => sensors.temperature,
    lightLevel: () => sensors.lightLevel,
    compassHeading: () => sensors.compassHeading,
    acceleration(dimension: number) {
      const { x, y, z } = accelerometer.reading;
      return [x, y, z][dimension] ?? strengthOf({ x, y, z });
    },
    rotation(kind: number) {
      const { pitch, roll } = rotationOf(accelerometer.reading);
      return [pitch, roll][kind] ?? 0;
    },
    isGesture(wanted: number) {
      const { gesture } = accelerometer;
      return gesture !== undefined && GESTURES[gesture] === wanted;
    },
  };
}
