// The public API, `recre/board`: test a MakeCode program with no board and no MakeCode.
import type { BootOptions } from "../board/board";
import { VirtualBoard } from "./board";
import { compileProgram } from "./compile";

export { nameOf } from "../board/bitmap";
export { VirtualBoard } from "./board";
export type { BootOptions };
export type { ButtonName } from "../board/buttons";
export type { GestureName } from "../board/events";
export type { Shown, Tone } from "../board/recording";
export type { Sensors } from "../board/sensors";
export { compileProgram } from "./compile";
export { ProgramError } from "../board/errors";

/** Powers on a virtual board with this MakeCode TypeScript in it. */
export function runProgram(source: string, options: BootOptions = {}): VirtualBoard {
  return new VirtualBoard(compileProgram(source), options);
}
