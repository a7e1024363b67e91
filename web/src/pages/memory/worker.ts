// The entry of the worker that runs the memory game. It holds MakeCode's simulator, and no compiler.

import { phaseOf } from "../../../../memory/phase";
import { MakeCodeBoard } from "../../../../microbit/makecode/run/board";
import { loadCode } from "../../../../microbit/makecode/run/code";
import { serveBoard } from "../../microbit/serve";
import { playAgain } from "./again";

/** main.ts as MakeCode compiles it. The build puts it here. */
declare const GAME: string;

serveBoard(async () => ({
  parts: [],
  boot: (options) => new MakeCodeBoard(loadCode(GAME), options),
  noteOn: phaseOf,
  playAgain,
}));
