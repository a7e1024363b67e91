// Hand-ins are marked in processes of their own. A thread would not do: when one runs out of memory
// in a single step, Node ends the whole process, and the marks of the class would be lost.

import { fork } from "node:child_process";
import { fail } from "../../../../common/result";
import type { JobResult, Thread } from "../../../../classroom/marking/mark-all";
import type { Trouble } from "../../../../classroom/marking/trouble";

/** What one hand-in may use. An ordinary one takes a few seconds and a fifth of that memory. */
export const MARKING_LIMITS = { processorSeconds: 60, megabytes: 1024 };

/** Most of what marking makes is soon dropped. With Node's 16 MB, much of it is copied first. */
const ROOM_FOR_NEW_OBJECTS = "--max-semi-space-size=64";

/** How Node, or the system, ends a process that asks for too much memory. 134 is for Windows. */
const OUT_OF_MEMORY: readonly unknown[] = ["SIGABRT", "SIGTRAP", "SIGKILL", 134];

/** Starts a process on a script that calls `serveJobs`. */
export function startProcess(script: string, limits = MARKING_LIMITS): Thread {
  const child = fork(script, [String(limits.processorSeconds)], {
    // A thread's own limit would give way to NODE_OPTIONS, and marks would depend on the computer.
    execArgv: [`--max-old-space-size=${limits.megabytes}`, ROOM_FOR_NEW_OBJECTS],
    serialization: "advanced",
    stdio: "ignore",
  });
  const ended = new Promise<Trouble>((resolve) => {
    child.on("error", (error) => resolve({ code: "fault", detail: String(error) }));
    child.on("exit", (status, signal) => {
      const cause = signal ?? status;
      const isMemory = OUT_OF_MEMORY.includes(cause);
      resolve(isMemory ? { code: "outOfMemory" } : { code: "fault", detail: `exit ${cause}` });
    });
  });
  return {
    run(job) {
      const answered = new Promise<JobResult>((resolve) => child.once("message", resolve));
      // If it cannot be sent, the process has ended, which tells why.
      child.send(job, () => undefined);
      return Promise.race([answered, ended.then(fail)]);
    },
    stop: () => void child.kill(),
  };
}
