// The entry of the workers that mark.

import { MEMORY_ASSIGNMENT } from "../../../../memory/marking/assignment";
import { markMemoryGame } from "../../../../memory/marking/marker";
import { doJob } from "../../../../classroom/marking/do-job";
import type { Job } from "../../../../classroom/marking/mark-all";

addEventListener("message", async ({ data }: MessageEvent<Job>) => {
  postMessage(await doJob(data, MEMORY_ASSIGNMENT, markMemoryGame));
});
