// The entry of the workers that mark, for a class or for one pupil.

import { expose } from "comlink";
import { runJob } from "../../../exercises/run-job";
import { codeIn, judgeOne, proposeFor } from "../../../exercises/showing/desk";

const service = { runJob, judgeOne, proposeFor, codeIn };

/** What a page can ask of a worker that marks. */
export type MarkerService = typeof service;

expose(service);
