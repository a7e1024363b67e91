import type { Device } from "../../board/device";
import { BUTTON_EVENTS, GESTURE_ID, type Handler } from "../../board/events";

/** MakeCode's `input`. */
export function input({ buttons, events, scheduler, sensors }: Device): object {
  return {
    onButtonPressed: (button: number, handler: Handler) =>
      events.listen(button, BUTTON_EVENTS.click, handler),
    buttonIsPressed: (button: number) => buttons.isPressed(button),
    onGesture: (gesture: number, handler: Handler) => events.listen(GESTURE_ID, gesture, handler),
    runningTime: () => scheduler.now,
    runningTimeMicros: () => scheduler.now * 1000,
    temperature: () => sensors.temperature,
    lightLevel: () => sensors.lightLevel,
    soundLevel: () => sensors.soundLevel,
    compassHeading: () => sensors.compassHeading,
    acceleration(dimension: number) {
      const { x, y, z } = sensors.acceleration;
      const strength = Math.floor(Math.hypot(x, y, z));
      return [x, y, z, strength][dimension];
    },
  };
}
