// What an engine gives a board, and what it is given. The board does all the rest: the clock, the
// buttons, touches, sensors and gestures, the radio's air, resets, and the frames of the LEDs.
import type { Accelerometer } from "./accelerometer";
import type { Clock } from "./clock";
import type { Fault } from "./crash";
import type { Bus } from "./events";
import type { PinLevel, PinName, PinState } from "./pins";
import type { Transmission } from "./radio";
import type { Recording } from "./recording";
import type { Sensors } from "./sensors";

/** Makes a machine for one program, each time that a board is powered on or restarts. */
export type Engine = (around: Surroundings) => Machine;

/** What outlasts a run: the board around it. */
export interface Surroundings {
  /** A machine lets time pass by setting timers here. Other boards may share it. */
  readonly clock: Clock;
  /** A machine adds what it shows, sounds and writes. The board adds the frames and the radio. */
  readonly recording: Recording;
  readonly sensors: Readonly<Omit<Sensors, "acceleration">>;
  readonly accelerometer: Pick<Accelerometer, "reading" | "gesture">;
  /** The levels that are put on pins from outside. */
  readonly pinLevels: ReadonlyMap<PinName, PinLevel>;
  readonly serialNumber: number;
  /** What the program keeps through a reset, such as settings or files. */
  readonly flash: Record<string, unknown>;
  /** The board's time, by which all that is recorded is dated. */
  time(): number;
  /** A seeded number from 0 up to, but not including, 1. */
  random(): number;
  /** Whether a button is down, or a pin or the logo touched, by its number on the message bus. */
  isPressed(id: number): boolean;
  transmit(transmission: Transmission): void;
  /** Stops the machine, and starts another a moment later. */
  restart(): void;
  /** Stops the machine until the reset button is pressed. */
  crash(fault: Fault, advice?: string): void;
}

/**
 * One run of a program, from power-on to a reset or a crash. Buttons, touches and gestures come to
 * it through `raise`. Nothing here throws what the program does wrong: that goes to `crash`.
 */
export interface Machine extends Bus {
  /** The machine sets this when the LEDs may have changed. The board looks, and clears it. */
  hasRun: boolean;
  /** The text that is scrolling, if any. */
  readonly scrolling: string | undefined;
  /** From 0 to 255, as it is seen. */
  brightnessAt(x: number, y: number): number;
  /** Runs the program until it first waits. */
  start(): void;
  /** Ends the run, and drops its timers. */
  stop(): void;
  /** The sensors may have changed. */
  sense?(): void;
  /** A level was put on a pin, which last went high or low at `lastEdge` on the clock. */
  setPin?(name: PinName, level: PinLevel, lastEdge: number): void;
  pin?(name: PinName): PinState;
  /** Another board has sent something, whatever its group and band. */
  receive?(transmission: Transmission): void;
  receiveSerial?(text: string): void;
}
