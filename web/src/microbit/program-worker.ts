// The entry of the worker that compiles anyone's program and runs it.

import { openProgram } from "../../../microbit/makecode/portable";
import { serveBoard } from "./serve";

serveBoard(async ({ files = {} }) => {
  const program = await openProgram(files);
  return { parts: program.parts, boot: (options) => program.boot(options) };
});
