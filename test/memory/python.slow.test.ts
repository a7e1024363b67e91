// main.py is the same game: MakeCode turns it back into TypeScript, and the virtual board runs that.
import fc from "fast-check";
import { compileProgram, VirtualBoard } from "../../microbit/mock";
import { readProjectFile } from "../../memory/toolchain/project";
import { openProject } from "../../microbit/open";
import { virtualBoard } from "./boards/virtual";
import { powerOn } from "./game";
import { playOut, randomPlay } from "./random-play";
import { testScenarios } from "./scenarios";

describe("main.py, converted back to TypeScript", () => {
  let game: string;
  beforeAll(async () => {
    const project = await openProject({ "main.py": readProjectFile("main.py") });
    game = compileProgram(await project.typescript());
  });

  testScenarios(() => virtualBoard(game));

  test("random play shows and sounds exactly as it does with main.ts", () => {
    const property = fc.property(randomPlay, (play) => {
      const [python, original] = [new VirtualBoard(game, { seed: play.seed }), powerOn(play.seed)];
      playOut(python, play);
      playOut(original, play);
      expect([python.shown, python.tones]).toEqual([original.shown, original.tones]);
    });
    fc.assert(property, { seed: 2, numRuns: 60 });
  });
});
