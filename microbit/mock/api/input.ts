import type { Device } from "../device";
import type { Handler } from "../events";
import { BUTTON_EVENTS, GESTURE_ID } from "../../board/events";
import { strengthOf } from "../../board/sensors";

/** MakeCode's `input`. */
export function input({ isPressed, accelerometer, events, scheduler, sensors }: Device): object {
  return {
    onButtonPressed: (button: number, handler: Handler) =>
      events.listen(button, BUTTON_EVENTS.click, handler),
    buttonIsPressed: isPressed,
    onGesture: (gesture: number, handler: Handler) => events.listen(GESTURE_ID, gesture, handler),
    runningTime: () => scheduler.now,
    runningTimeMicros: () => scheduler.now * 1000,
    temperature: () => sensors.temperature,
    lightLevel: () => sensors.lightLevel,
    soundLevel: () => sensors.soundLevel,
    compassHeading: () => sensors.compassHeading,
    acceleration(dimension: number) {
      const { x, y, z } = accelerometer.reading;
      return [x, y, z, strengthOf({ x, y, z })][dimension];
    },
  };
}
