// A worker thread that marks, watched for hanging, crashing and running out of memory.

import { Worker } from "node:worker_threads";
import { fail } from "../../../games/core/result";
import type { Thread } from "../../../microbit/marking/class/mark-all";

/** What one hand-in may use. An ordinary one takes a few seconds and a fifth of that memory. */
export const THREAD_LIMITS = { processorSeconds: 60, megabytes: 1024 };

const WATCH_EVERY_MS = 250;

/** How many threads are at work, and so share the processor time of this process. */
let working = 0;

/** Starts a thread on a script that answers each job with its result. */
export function startThread(script: string, limits = THREAD_LIMITS): Thread {
  const worker = new Worker(script, {
    resourceLimits: { maxOldGenerationSizeMb: limits.megabytes },
  });
  let settle: ((result: Awaited<ReturnType<Thread["run"]>>) => void) | undefined;
  let hasEnded = false;
  worker.on("message", (result) => settle?.(result));
  worker.on("error", (error: NodeJS.ErrnoException) => {
    const isMemory = error.code === "ERR_WORKER_OUT_OF_MEMORY";
    settle?.(fail(isMemory ? { code: "outOfMemory" } : { code: "fault", detail: String(error) }));
  });
  worker.on("exit", () => {
    hasEnded = true;
    settle?.(fail({ code: "endless" }));
  });

  return {
    run: (job) =>
      new Promise((resolve) => {
        if (hasEnded) return resolve(fail({ code: "fault", detail: "the thread has ended" }));
        const stopWatching = watch(limits.processorSeconds, () =>
          settle?.(fail({ code: "endless" })),
        );
        settle = (result) => {
          settle = undefined;
          stopWatching();
          resolve(result);
        };
        worker.postMessage(job);
      }),
    stop: () => void worker.terminate(),
  };
}

/**
 * Calls `onSpent` once a job has had its seconds of the processor. The clock would not do: on a
 * busy machine, or one that goes to sleep, it would stop a sound program and so change a mark.
 */
function watch(seconds: number, onSpent: () => void): () => void {
  let spent = 0;
  let before = process.cpuUsage();
  working++;
  const timer = setInterval(() => {
    const { user, system } = process.cpuUsage(before);
    before = process.cpuUsage();
    spent += (user + system) / 1e6 / working;
    if (spent > seconds) onSpent();
  }, WATCH_EVERY_MS);
  return () => {
    clearInterval(timer);
    working--;
  };
}
