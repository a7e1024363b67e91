// The entry of the workers that mark.

import { expose } from "comlink";
import { runJob } from "../../../../exercises/run-job";

expose(runJob);
