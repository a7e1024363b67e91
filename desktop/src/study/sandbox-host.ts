// The sandbox in Node. Its workers run in processes that have no environment, and that Node lets
// write no file and start no program, in case a program got out of its interpreter.

import { fork, type ChildProcess } from "node:child_process";
import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import path from "node:path";
import type { Connection, Reply, SandboxHost } from "../../../bots/sandbox/protocol";
import { RUNTIME_FILES } from "../../../bots/sandbox/runtimes";
import { Sandbox } from "../../../bots/sandbox/sandbox";

/** A sandbox for this many programs at once, cores allowing. `folder` is that of the built command. */
export function openSandbox(jobs = 1, folder = __dirname): Sandbox {
  const host: SandboxHost = {
    connect: async (onReply) => connect(path.join(folder, "sandbox.js"), onReply),
    async filesOf(language) {
      const entries = RUNTIME_FILES[language].map(async (name) => {
        return [name, await readFile(path.join(folder, "runtimes", `${name}.gz`))];
      });
      return Object.fromEntries(await Promise.all(entries));
    },
  };
  return new Sandbox(host, Math.min(jobs, availableParallelism()));
}

/** Starts a script that can read its own folder, and nothing else. */
export function forkConfined(script: string): ChildProcess {
  // Node 22 renamed this option.
  const isRenamed = process.allowedNodeEnvironmentFlags.has("--permission");
  return fork(script, {
    execArgv: [
      isRenamed ? "--permission" : "--experimental-permission",
      `--allow-fs-read=${path.join(path.dirname(script), "*")}`,
      "--allow-worker",
      "--disallow-code-generation-from-strings",
    ],
    env: {},
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    serialization: "advanced",
    // Ctrl-C is for the command alone, which would otherwise take this process's end for a fault.
    detached: true,
  });
}

function connect(script: string, onReply: (reply: Reply) => void): Connection {
  const child = forkConfined(script);
  const fail = (why: unknown): void =>
    onReply({ type: "failed", message: `The sandbox's process ended: ${why}` });
  child.on("message", onReply);
  child.on("error", fail);
  child.on("exit", (status, signal) => fail(status ?? signal));
  // A Ctrl-C can end a process that is not yet detached. A failed write would be heard of before that
  // Ctrl-C, so only the exit is reported.
  return {
    send: (request) => child.send(request, () => undefined),
    close: () => child.kill("SIGKILL"),
  };
}
