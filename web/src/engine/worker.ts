// The worker's side: it does the jobs that client.ts sends, one after the other.

import { expose } from "comlink";
import { JOBS } from "./jobs";

expose(JOBS);
