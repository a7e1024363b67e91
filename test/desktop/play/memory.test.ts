import { MemoryMicrobit } from "../../../desktop/src/play/memory";
import { readProjectFile } from "../../../memory/toolchain/project";
import { compileProgram } from "../../../microbit/mock";

globalThis.MEMORY_PROGRAM = compileProgram(readProjectFile("main.ts"));

/** How many frames of 20 ms a round's pictures last, if these keys come a second apart. */
function framesOfRound(keys: string[]) {
  const game = new MemoryMicrobit("7", "en");
  for (const key of ["b", "enter"]) game.onKey(key);
  let frames = 0;
  while (!game.advance(20).legend.includes("Your turn") && frames < 1000) {
    if (++frames % 50 === 0) game.onKey(keys.pop() ?? "");
  }
  return frames;
}

test("keys that come during the pictures do not hurry them", () => {
  const untouched = framesOfRound([]);
  expect(untouched * 20).toBeGreaterThan(4600);
  expect(untouched * 20).toBeLessThan(6000);
  expect(framesOfRound(["a", "b", "a"])).toBe(untouched);
});
