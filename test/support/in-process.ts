// The command from its sources, in the test's own process, where a call costs a tenth of a process.
// What needs the build (the memory game, threads, the site) or a process of its own (signals,
// several games at once) goes through command.ts.

import { Readable, Writable } from "node:stream";
import { contextOf } from "../../desktop/src/cli/call/context";
import { report } from "../../desktop/src/cli/call/report";
import { makeProgram } from "../../desktop/src/cli/program";
import { argsOf, inputOf, jsonLinesOf, scratch, setting } from "./command";

// Jest itself may be running in a terminal.
jest.mock("node:tty", () => ({ ...jest.requireActual("node:tty"), isatty: () => false }));

/** Runs a call on some lines of input, one call at a time. `home` is its data folder and where it runs. */
export async function recre(call, lines: string[] | string = [], home = scratch(), env = {}) {
  const printed = { out: "", err: "" };
  const into = (name) =>
    new Writable({
      write(chunk, _, done) {
        printed[name] += chunk;
        done();
      },
    });
  const restore = replaceInProcess({
    env: setting(home, env).env,
    stdin: Readable.from([Buffer.from(inputOf(lines))]),
    stdout: into("out"),
    stderr: into("err"),
    on: () => process,
  });
  const cwd = process.cwd();
  process.chdir(home);
  try {
    const context = contextOf(argsOf(call));
    const status = await makeProgram(context)
      .parseAsync(argsOf(call), { from: "user" })
      .then(
        () => 0,
        (error) => report(error, context),
      );
    return { status, ...printed };
  } finally {
    process.chdir(cwd);
    restore();
  }
}

/** Plays in JSON, and gives the lines that came back. */
export async function json(call, lines: string[] = [], home = scratch()) {
  return jsonLinesOf(await recre([...argsOf(call), "--json"], lines, home));
}

/** Gives the test a `process` with these fields changed, until the function that it returns is called. */
function replaceInProcess(fields) {
  const real = process;
  const changes = Object.getOwnPropertyDescriptors(fields);
  globalThis.process = Object.create(real, changes);
  return () => (globalThis.process = real);
}
