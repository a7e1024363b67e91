// The game in MakeCode's own simulator, on a virtual clock, opened as anyone's program would be.
import path from "node:path";
import { openProgram, type Program } from "../../microbit/open";
import { pressWith, type Board } from "./boards/board";
import { testScenarios } from "./scenarios";
import { ROOT } from "../support/paths";

async function powerOn(program: Program): Promise<Board> {
  const board = program.boot({ seed: "scenarios" });
  const wait = async (ms: number) => board.advance(ms);
  return {
    press: pressWith((button, isDown) => board[isDown ? "buttonDown" : "buttonUp"](button), wait),
    wait,
    now: async () => board.time,
    // A frame also starts where a message does, even if the LEDs stay the same.
    frames: async () => board.frames.filter(({ screen }, n, all) => screen !== all[n - 1]?.screen),
    close: async () => {},
  };
}

describe.each(["main.ts", "main.py", "built/binary.hex"])("%s on recre/makecode", (file) => {
  let program: Program;
  beforeAll(async () => {
    program = await openProgram(path.join(ROOT, file));
  });

  testScenarios(() => powerOn(program));
});
