// The entry of the worker that compiles anyone's program and runs it.

import { Driver } from "../../../microbit/board/driver";
import { openProgram } from "../../../microbit/open/portable";
import { serveBoard } from "./serve";

serveBoard(async ({ files = {}, seed, boards }) => {
  const program = await openProgram(files);
  const { parts } = program;
  const usual = parts.includes("radio") ? 2 : 1;
  return { parts, driver: Driver.boot(program, { seed, boards: boards ?? usual }) };
});
