// The entry of the threads of `recre check`.

import { parentPort } from "node:worker_threads";
import { MEMORY_ASSIGNMENT } from "../../../memory/marking/assignment";
import { markMemoryGame } from "../../../memory/marking/marker";
import { doJob } from "../../../microbit/marking/class/do-job";
import type { Job } from "../../../microbit/marking/class/mark-all";

// It does not listen during a job, so a job that waits for ever ends the thread, and is noticed.
function takeJob(): void {
  parentPort?.once("message", async (job: Job) => {
    parentPort?.postMessage(await doJob(job, MEMORY_ASSIGNMENT, markMemoryGame));
    takeJob();
  });
}

takeJob();
