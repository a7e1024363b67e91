import { BUTTON_EVENTS, GESTURE_ID, GESTURES } from "../../board/events";
import { JOLTS, strengthOf, type Acceleration, type SensorName } from "../../board/sensors";
import type { Calls, Core } from "./core";

// The firmware remembers this many gestures, and this many sounds.
const MAX_EVENTS = 16;
const SOUNDS = { loud: 1, quiet: 2 };

/** Things that happen, by number, as the accelerometer and the microphone remember them. */
class Events {
  private readonly seen = new Set<number>();
  private list: number[] = [];

  add(event: number): void {
    this.seen.add(event);
    if (this.list.length < MAX_EVENTS) this.list.push(event);
  }

  /** Whether it has happened since the last time of asking. This also empties the list. */
  was(event: number): boolean {
    this.list.length = 0;
    return this.seen.delete(event);
  }

  takeAll(): string {
    return this.list.splice(0).join(" ");
  }
}

/** The buttons, the touches and the sensors. */
export class Inputs {
  private readonly pressed = new Set<number>();
  private readonly presses = new Map<number, number>();
  private readonly gestures = new Events();
  private readonly sounds = new Events();
  private sound = 0;
  private readonly thresholds = { [SOUNDS.loud]: 128, [SOUNDS.quiet]: 64 };
  private readings: number[] = [];

  readonly calls: Calls = {
    is_down: (id: number) => this.core.around.isPressed(id),
    was_down: (id: number) => this.pressed.delete(id),
    take_presses: (id: number) => {
      const count = this.presses.get(id) ?? 0;
      this.presses.delete(id);
      return count;
    },
    sensor: (name: SensorName) => Math.round(this.core.around.sensors[name]),
    acceleration: (axis: keyof Acceleration) => Math.round(this.accelerometer.reading[axis]),
    strength: () => strengthOf(this.accelerometer.reading),
    gesture: () => {
      const { gesture } = this.accelerometer;
      return gesture ? GESTURES[gesture] : 0;
    },
    was_gesture: (gesture: number) => this.gestures.was(gesture),
    take_gestures: () => this.gestures.takeAll(),
    sound_event: () => this.sound,
    was_sound: (sound: number) => this.sounds.was(sound),
    take_sounds: () => this.sounds.takeAll(),
    set_threshold: (sound: number, level: number) =>
      void (this.thresholds[sound === SOUNDS.loud ? sound : SOUNDS.quiet] = level),
  };

  constructor(private readonly core: Core) {
    const { gesture } = core.around.accelerometer;
    if (gesture) this.gestures.add(GESTURES[gesture]);
  }

  raise(source: number, value: number): void {
    if (source === GESTURE_ID) this.gestures.add(value);
    else if (value === BUTTON_EVENTS.down) {
      this.pressed.add(source);
      this.presses.set(source, (this.presses.get(source) ?? 0) + 1);
    }
    this.core.stir();
  }

  /** Notices any change in the sensors. */
  sense(): void {
    const { sensors, accelerometer } = this.core.around;
    const { lightLevel, temperature, soundLevel, compassHeading } = sensors;
    const { x, y, z } = accelerometer.reading;
    const readings = [lightLevel, temperature, soundLevel, compassHeading, x, y, z];
    if (readings.every((reading, index) => reading === this.readings[index])) return;
    this.readings = readings;
    this.listen(soundLevel);
    this.core.stir();
  }

  // A jolt swings and ends with no event.
  private get accelerometer(): Core["around"]["accelerometer"] {
    const { accelerometer } = this.core.around;
    if ((accelerometer.gesture ?? "") in JOLTS) this.core.readsTime();
    return accelerometer;
  }

  private listen(level: number): void {
    const { loud, quiet } = SOUNDS;
    const isLoud = level > (this.thresholds[loud] ?? 0);
    const isQuietAgain = this.sound === loud && level < (this.thresholds[quiet] ?? 0);
    const sound = isLoud ? loud : isQuietAgain ? quiet : this.sound;
    if (sound !== this.sound) this.sounds.add(sound);
    this.sound = sound;
  }
}
