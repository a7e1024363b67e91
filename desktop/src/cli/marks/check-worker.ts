// The entry of the processes of `recre check`.

import { MEMORY_ASSIGNMENT } from "../../../../memory/marking/assignment";
import { markMemoryGame } from "../../../../memory/marking/marker";
import { doJob } from "../../../../classroom/marking/do-job";
import { serveJobs } from "./check-jobs";

serveJobs(__filename, (job) => doJob(job, MEMORY_ASSIGNMENT, markMemoryGame));
