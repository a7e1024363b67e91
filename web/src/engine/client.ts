// The page's side of the worker.

import { route } from "../shell/router";
import "../shell/runtime";
import type { JOBS } from "./jobs";

type Jobs = typeof JOBS;

/** A job for the worker. */
export interface Question {
  readonly id: number;
  readonly job: keyof Jobs;
  readonly inputs: unknown[];
}

/** What a job gave, or what it threw. */
export interface Answer {
  readonly id: number;
  readonly value?: unknown;
  readonly fault?: string;
}

const waiting = new Map<number, (answer: Omit<Answer, "id">) => void>();
let worker: Promise<Worker> | undefined;
let workerUrl: string | undefined;
let lastId = 0;

// A search for the page that was left must not hold up the next one. Its answer never comes.
route.watch(() => {
  if (waiting.size > 0) stop();
});

/** Has the worker do a job. */
export function ask<Job extends keyof Jobs>(
  job: Job,
  ...inputs: Parameters<Jobs[Job]>
): Promise<ReturnType<Jobs[Job]>> {
  const question: Question = { id: ++lastId, job, inputs };
  return new Promise((resolve, reject) => {
    waiting.set(question.id, ({ value, fault }) =>
      fault === undefined ? resolve(value as ReturnType<Jobs[Job]>) : reject(new Error(fault)),
    );
    (worker ??= start()).then((ready) => ready.postMessage(question)).catch(failAll);
  });
}

async function start(): Promise<Worker> {
  const { engine, workerSource } = window.recre;
  workerUrl ??= URL.createObjectURL(
    new Blob([await workerSource(engine)], { type: "text/javascript" }),
  );
  const started = new Worker(workerUrl);
  started.onmessage = ({ data }: MessageEvent<Answer>) => {
    waiting.get(data.id)?.(data);
    waiting.delete(data.id);
  };
  started.onerror = ({ message }) => failAll(message);
  return started;
}

function failAll(cause: unknown): void {
  for (const settle of waiting.values()) settle({ fault: String(cause) });
  stop();
}

function stop(): void {
  waiting.clear();
  worker?.then((ready) => ready.terminate()).catch(() => undefined);
  worker = undefined;
}
