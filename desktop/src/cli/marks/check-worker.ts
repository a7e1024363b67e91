// The entry of the processes of `recre check`.

import { runJob } from "../../../../exercises/run-job";
import { serveJobs } from "./check-jobs";

serveJobs(__filename, runJob);
