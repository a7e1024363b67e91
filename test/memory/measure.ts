// Prints the timing figures of docs/virtual-board.md: npx tsx test/memory/measure.ts
import { compileProgram } from "../../microbit/mock";
import { readProjectFile } from "../../memory/toolchain/project";
import type { Board } from "./boards/board";
import { shippedHex } from "./boards/firmware";
import { qemu, qemuBoard } from "./boards/qemu";
import { renode, startRenode } from "./boards/renode/renode";
import { virtualBoard } from "./boards/virtual";
import { Player } from "./player";

// One more than a multiple of three, so that the menu ends on S.
const PRESSES = 31;

const range = (values: number[]) => `${Math.min(...values)} to ${Math.max(...values)} ms`;

async function measure(name: string, board: Board) {
  const player = new Player(board);
  await player.look();
  const firstLit = (await board.frames()).at(-1).time;

  const answers = [];
  for (let press = 0; press < PRESSES; press++) {
    // An uneven wait, so that releases fall at different points of the display's scan.
    await board.wait(100 + press);
    await board.press("B", 200);
    const releasedAt = await board.now();
    answers.push((await player.nextFrame()).time - releasedAt);
  }

  await player.press("AB");
  await player.nextFrame();
  const pictures = [];
  for (let picture = 0; picture < 2; picture++) {
    const start = await player.nextFrame();
    pictures.push((await player.nextFrame()).time - start.time);
  }
  await board.close();
  console.log(`${name}: D at ${firstLit} ms, answer ${range(answers)}, picture ${range(pictures)}`);
}

async function main() {
  await measure("Virtual board", await virtualBoard(compileProgram(readProjectFile("main.ts"))));
  if (qemu) await measure("V1 in QEMU", await qemuBoard(shippedHex()));
  if (renode) {
    const emulator = await startRenode(shippedHex());
    await measure("V2 in Renode", await emulator.powerOn()).finally(emulator.close);
  }
}

main();
