import { compileProgram } from "../../microbit/mock";
import { readProjectFile } from "../../memory/toolchain/project";
import { virtualBoard } from "./boards/virtual";
import { testScenarios } from "./scenarios";

const game = compileProgram(readProjectFile("main.ts"));

describe("main.ts on the virtual board", () => {
  testScenarios(() => virtualBoard(game));
});
