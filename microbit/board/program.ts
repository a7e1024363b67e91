import { Board, type BootOptions } from "./board";
import type { Engine } from "./engine";
import type { SensorName } from "./sensors";

/** What only some programs use, besides the buttons and the LEDs. A page offers only those. */
export type Part =
  | SensorName
  | "shake"
  | "tilt"
  | "logo"
  | "pinTouch"
  | "pinInput"
  | "pinOutput"
  | "serialInput"
  | "radio";

/** A program that is ready to run, whatever its language. */
export class Program {
  constructor(
    readonly engine: Engine,
    /** The parts that it may use. */
    readonly parts: readonly Part[],
  ) {}

  /** Powers on a fresh board, and runs the program until it first waits. Throws if it crashes. */
  boot(options: BootOptions = {}): Board {
    const board = new Board(this.engine, options);
    if (board.crash) throw board.crash;
    return board;
  }
}
