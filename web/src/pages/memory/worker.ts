// The entry of the worker that runs the memory game. It holds MakeCode's simulator, and no compiler.

import { MakeCodeBoard } from "../../../../microbit/makecode/run/board";
import { loadCode } from "../../../../microbit/makecode/run/code";
import { serveBoard } from "../../microbit/serve";
import { memoryGame } from "./follower";
import type { Position } from "./position";

/** main.ts as MakeCode compiles it. The build puts it here. */
declare const GAME: string;

serveBoard(async ({ kept }) => {
  const code = loadCode(GAME);
  return memoryGame((options) => new MakeCodeBoard(code, options), kept as Position | undefined);
});
