// The inside of a marking process: one thread does the jobs, and the main thread watches it.

import { parentPort, Worker, type MessagePort } from "node:worker_threads";
import { fail } from "../../../../common/result";
import type { Job, JobResult } from "../../../../classroom/marking/mark-all";

const WATCH_EVERY_MS = 250;

type DoJob = (job: Job) => Promise<JobResult>;

/** Answers each job of `startProcess`. The script that calls this is run by both threads. */
export function serveJobs(script: string, doJob: DoJob): void {
  if (parentPort) takeJob(parentPort, doJob);
  else supervise(script, Number(process.argv[2]));
}

// It does not listen during a job, so a job that waits for ever ends the thread, and is noticed.
function takeJob(port: MessagePort, doJob: DoJob): void {
  port.once("message", async (job: Job) => {
    port.postMessage(await doJob(job));
    takeJob(port, doJob);
  });
}

function supervise(script: string, processorSeconds: number): void {
  const worker = new Worker(script);
  let watch: NodeJS.Timeout | undefined;
  const answer = (result: JobResult): void => {
    clearInterval(watch);
    process.send?.(result);
  };
  worker.on("message", answer);
  worker.on("error", (error: NodeJS.ErrnoException) => {
    const isMemory = error.code === "ERR_WORKER_OUT_OF_MEMORY";
    answer(fail(isMemory ? { code: "outOfMemory" } : { code: "fault", detail: String(error) }));
  });
  worker.on("exit", () => answer(fail({ code: "endless" })));

  process.on("disconnect", () => process.exit());
  process.on("message", (job: Job) => {
    // By the clock, a busy or sleeping computer would stop a sound program, and so change a mark.
    const before = process.cpuUsage();
    watch = setInterval(() => {
      const { user, system } = process.cpuUsage(before);
      if ((user + system) / 1e6 > processorSeconds) answer(fail({ code: "endless" }));
    }, WATCH_EVERY_MS);
    worker.postMessage(job);
  });
}
