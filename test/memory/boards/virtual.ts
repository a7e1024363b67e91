import { VirtualBoard } from "../../../microbit/mock";
import { TICK_MS } from "../../../microbit/board/clock";
import type { Board, Frame } from "./board";

/** The virtual board, running the text that `compileProgram` gave, seen only by its LEDs. */
export async function virtualBoard(compiled: string): Promise<Board> {
  const board = new VirtualBoard(compiled, { seed: "scenarios" });
  const frames: Frame[] = [{ time: 0, screen: board.screen }];

  async function wait(ms: number) {
    for (let left = ms; left > 0; left -= TICK_MS) {
      board.advance(TICK_MS);
      const { time, screen } = board;
      if (screen !== frames.at(-1).screen) frames.push({ time, screen });
    }
  }

  return {
    async press(button, holdMs) {
      board.buttonDown(button);
      await wait(holdMs);
      board.buttonUp(button);
    },
    wait,
    now: async () => board.time,
    frames: async () => frames,
    close: async () => {},
  };
}
