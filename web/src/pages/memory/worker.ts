// The entry of the worker that runs the memory game. It holds MakeCode's simulator, and no compiler.

import { Program } from "../../../../microbit/board/program";
import { loadCode } from "../../../../microbit/makecode/run/code";
import { makeCodeEngine } from "../../../../microbit/makecode/run/machine";
import { serveBoard } from "../../microbit/serve";
import { memoryGame } from "./follower";
import type { Position } from "./position";

/** main.ts as MakeCode compiles it. The build puts it here. */
declare const GAME: string;

serveBoard(async ({ seed, kept }) => {
  const program = new Program(makeCodeEngine(loadCode(GAME)), []);
  return memoryGame(program, seed, kept as Position | undefined);
});
