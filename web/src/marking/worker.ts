// The entry of the workers that mark, for a class or for one pupil.

import { expose } from "comlink";
import { runJob } from "../../../exercises/run-job";

const service = { runJob };

/** What a page can ask of a worker that marks. */
export type MarkerService = typeof service;

expose(service);
