import { Board, type BootOptions } from "../../../microbit/board/board";
import { openProgram } from "../../../microbit/open/portable";

/** Compiles these lines after `from microbit import *`, which is line 1. */
export function programOf(code: string, modules = {}) {
  return openProgram({ "main.py": `from microbit import *\n${code}\n`, ...modules });
}

/** Powers on a board with them. It does not throw if they crash. */
export async function boot(code: string, options?: BootOptions) {
  return new Board((await programOf(code)).engine, options);
}

/** The same, once some time has passed or the program has crashed. */
export async function after(ms: number, code: string, options?: BootOptions) {
  const board = await boot(code, options);
  board.clock.advance(ms);
  return board;
}

/** What they print in a minute. They must not crash. */
export async function printed(code: string, options?: BootOptions) {
  const board = await after(60_000, code, options);
  if (board.crash) throw board.crash;
  return board.serial.trim();
}

/** The lines that a board has printed. */
export function linesOf(board: Board) {
  return board.recording.lines.map(({ text }) => text);
}
