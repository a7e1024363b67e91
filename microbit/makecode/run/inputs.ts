// What the world does to a board: sensors and touches.
import type { Sensors } from "../../board/device";
import type { Hardware } from "./simulator";

/** What a finger can touch. */
export type TouchName = "P0" | "P1" | "P2" | "logo";

const TOUCH_IDS = { P0: 100, P1: 101, P2: 102, logo: 121 };

/** Puts a finger on a pin or the logo, or takes it off. Gives its number on the message bus. */
export function setTouched(
  hardware: Hardware | undefined,
  name: TouchName,
  isDown: boolean,
): number {
  if (!Object.hasOwn(TOUCH_IDS, name)) throw new RangeError(`"${name}" cannot be touched`);
  const id = TOUCH_IDS[name];
  if (hardware && name === "logo") hardware.logoTouch.pressed = isDown;
  else if (hardware) hardware.edgeConnectorState.getPin(id).touched = isDown;
  return id;
}

/** Makes the simulator's sensors read these values, all but the microphone. */
export function applySensors(hardware: Hardware, sensors: Sensors): void {
  hardware.thermometerState.temperature = sensors.temperature;
  hardware.lightSensorState.lightLevel = sensors.lightLevel;
  hardware.compassState.heading = sensors.compassHeading;
  // The chip is mounted the other way round from what programs read.
  const { sample } = hardware.accelerometerState.accelerometer;
  sample.x = -sensors.acceleration.x;
  sample.y = -sensors.acceleration.y;
  sample.z = sensors.acceleration.z;
}
