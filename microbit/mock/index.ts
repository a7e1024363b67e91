// The public API, `recre/board`: test a MakeCode program with no board and no MakeCode.
import { VirtualBoard, type BoardOptions } from "./board";
import { compileProgram } from "./compile";

export { nameOf } from "../board/bitmap";
export { VirtualBoard } from "./board";
export type { BoardOptions, ButtonName, GestureName, Sensors, Shown, Tone } from "./board";
export { compileProgram } from "./compile";
export { ProgramError } from "../board/errors";

/** Powers on a virtual board with this MakeCode TypeScript in it. */
export function runProgram(source: string, options: BoardOptions = {}): VirtualBoard {
  return new VirtualBoard(compileProgram(source), options);
}
