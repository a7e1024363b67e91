import { compileProgram, nameOf } from "../../../microbit/mock";
import { buildHex } from "../../../memory/toolchain/hex";
import { describeNeeding } from "../../support/needs";
import type { Board } from "../../memory/boards/board";
import { qemu, qemuBoard, QEMU_REMEDY } from "../../memory/boards/qemu";
import { virtualBoard } from "../../memory/boards/virtual";
import { Player } from "../../memory/player";
import { TOUR } from "./tour";

// The real display shows a change only as its rows come round, and real code takes time to run.
const TOLERANCE_MS = 30;

/** Every frame of the tour, from the first that is lit, and how long each one lasted. */
async function takeTour(board: Board) {
  try {
    const player = new Player(board);
    while ((await player.look()) !== "Skull");
    await board.wait(1000);
    for (const ms of [30, 100, 1400, 1600]) await player.hold("A", ms);
    await player.press("AB", "A");
    await board.wait(100);
    const all = await board.frames();
    const frames = all.slice(all.findIndex((frame) => nameOf(frame.screen) === "Duck"));
    // After the skull, the times are those of the test's own presses.
    const timed = frames.slice(
      0,
      frames.findIndex((frame) => nameOf(frame.screen) === "Skull") + 2,
    );
    return {
      screens: frames.map((frame) => frame.screen),
      durations: timed.slice(1).map((frame, index) => frame.time - timed[index].time),
    };
  } finally {
    await board.close();
  }
}

describeNeeding(qemu, QEMU_REMEDY, "the virtual board against V1's runtime in QEMU", () => {
  test("a tour of the API shows the same frames for the same times", async () => {
    const sources = { "main.ts": TOUR, "main.blocks": "", "main.py": "" };
    const { hex } = await buildHex(sources, { reserve: 0 });
    const real = await takeTour(await qemuBoard(hex));
    const virtual = await takeTour(await virtualBoard(compileProgram(TOUR)));
    expect(virtual.screens).toEqual(real.screens);
    const gaps = real.durations.map((ms, index) => Math.abs(ms - virtual.durations[index]));
    expect(Math.max(...gaps)).toBeLessThanOrEqual(TOLERANCE_MS);
  }, 300_000);
});
