import { Board, type BootOptions } from "../board/board";
import { MockMachine } from "./machine";

/** A board whose engine is a model of a micro:bit V1. */
export class VirtualBoard extends Board {
  /** Powers on with the text that `compileProgram` gives, and runs it until it first blocks. */
  constructor(compiled: string, options: BootOptions = {}) {
    super((around) => new MockMachine(compiled, around), options);
    if (this.crash) throw this.crash;
  }
}
