// The entry of the workers that mark.

import { runJob } from "../../../../exercises/run-job";
import type { Job } from "../../../../classroom/marking/mark-all";

addEventListener("message", async ({ data }: MessageEvent<Job>) => {
  postMessage(await runJob(data));
});
