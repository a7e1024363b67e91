// The page's side of the worker.

import { wrap, type Remote } from "comlink";
import { crashOf } from "../shell/assets";
import { route } from "../shell/router";
import type { JOBS } from "./jobs";

type Jobs = typeof JOBS;

interface Engine {
  readonly worker: Worker;
  readonly jobs: Remote<Record<keyof Jobs, (...inputs: unknown[]) => unknown>>;
  readonly crash: Promise<never>;
}

let workerUrl: string | undefined;
let engine: Promise<Engine> | undefined;
const unanswered = new Set<object>();

// A search for the page that was left must not hold up the next one. Its answer never comes.
route.watch(() => {
  if (unanswered.size > 0) stop();
});

/** Has the worker do a job. */
export async function ask<Job extends keyof Jobs>(
  job: Job,
  ...inputs: Parameters<Jobs[Job]>
): Promise<ReturnType<Jobs[Job]>> {
  unanswered.add(inputs);
  try {
    const { jobs, crash } = await (engine ??= start());
    return (await Promise.race([jobs[job](...inputs), crash])) as ReturnType<Jobs[Job]>;
  } catch (error) {
    // With no other job at stake, the next one gets a new worker, or a new try at loading it.
    if (unanswered.size === 1 && unanswered.has(inputs)) stop();
    throw error;
  } finally {
    unanswered.delete(inputs);
  }
}

async function start(): Promise<Engine> {
  const { engine, workerSource } = window.recre;
  workerUrl ??= URL.createObjectURL(
    new Blob([await workerSource(engine)], { type: "text/javascript" }),
  );
  const worker = new Worker(workerUrl);
  return { worker, jobs: wrap(worker), crash: crashOf(worker) };
}

function stop(): void {
  engine?.then(({ worker }) => worker.terminate()).catch(() => undefined);
  engine = undefined;
  unanswered.clear();
}
