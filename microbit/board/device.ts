import type { Buttons } from "./buttons";
import type { Display, Shown } from "./display";
import type { EventBus } from "./events";
import type { Scheduler } from "./scheduler";

/** A note that starts `time` ms after power-on. A duration of 0 rings until the next one. */
export interface Tone {
  time: number;
  frequency: number;
  duration: number;
}

/** What the sensors read. A test sets these; nothing else changes them. */
export interface Sensors {
  temperature: number;
  lightLevel: number;
  soundLevel: number;
  compassHeading: number;
  acceleration: { x: number; y: number; z: number };
}

/** How a board is set up. The listeners hear everything from power-on. */
export interface BoardOptions {
  /** The same seed and the same presses give the same run. */
  seed?: string | number;
  onShow?: (shown: Shown) => void;
  onTone?: (tone: Tone) => void;
  onLog?: (line: string) => void;
}

/** The parts of a powered board, which MakeCode's calls act on. */
export interface Device {
  scheduler: Scheduler;
  events: EventBus;
  buttons: Buttons;
  display: Display;
  sensors: Sensors;
  /** A seeded number from 0 up to, but not including, 1. */
  random(): number;
  playTone(tone: Tone): void;
  log(line: string): void;
}
