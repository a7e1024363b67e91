// The entry point: runs the command, and turns whatever goes wrong into one line and a status.

import { CLI_WORDS } from "../views/messages/cli";
import { contextOf } from "./call/context";
import { makeProgram } from "./program";
import { report } from "./call/report";

const args = process.argv.slice(2);
const context = contextOf(args);

function fail(error: unknown): void {
  process.exitCode = report(error, context) || process.exitCode;
}

// A fault outside the command's own flow stops it as a signal would, so that the game is kept and
// the terminal restored. It is reported last, where the full screen cannot hide it.
process.on("uncaughtException", (fault) => {
  if (context.stopper.signal.aborted) process.exit(1);
  process.once("exit", () => fail(fault));
  context.stopper.abort();
});

// A reader that leaves early, like `head`, or a terminal that is closed, is no fault: there is only
// no one left to tell. Any other error means that output which someone wanted is lost.
process.stdout.once("error", ({ code = "" }: NodeJS.ErrnoException) => {
  if (process.stdout.isTTY || ["EPIPE", "EOF", "ECONNRESET"].includes(code)) return;
  process.exitCode = 1;
  context.err.print([`recre: ${CLI_WORDS[context.lang].outputLost(code)}`]);
});

makeProgram(context)
  .parseAsync(args, { from: "user" })
  .catch(fail)
  // Lets go of the input, which would otherwise keep the process alive.
  .finally(() => context.stopper.abort());
