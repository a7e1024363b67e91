// The slow work is done away from the page, which stays free to answer.

import { wrap } from "comlink";
import { fail } from "../../../../common/result";
import type { JobResult, Thread } from "../../../../classroom/marking/mark-all";
import type { AlikePair } from "../../../../classroom/likeness/alike-pairs";
import type { compareClass, Comparison } from "../../../../classroom/likeness/compare-class";
import { startCompilerWorker } from "../../microbit/compiler";
import { crashOf } from "../../shell/assets";

/**
 * A browser does not tell processor time, so a hand-in gets a hundred times what it needs. Seconds
 * are counted as they tick, which they do not while the computer sleeps.
 */
const MAX_SECONDS = 300;

/** Each holds a compiler, and a school's computer has little memory. */
const MAX_THREADS = 4;

/** How many hand-ins to mark at once. */
export const THREADS = Math.min(MAX_THREADS, navigator.hardwareConcurrency || 1);

/** Starts a worker that marks. It rejects if the worker's script cannot be loaded. */
export async function startThread(): Promise<Thread> {
  const worker = await startCompilerWorker("check/marker");
  const runJob = wrap<Thread["run"]>(worker);
  const crash = crashOf(worker);
  let giveUp: () => void;
  const stopped = new Promise<JobResult>(
    (resolve) => (giveUp = () => resolve(fail({ code: "endless" }))),
  );
  return {
    run(job) {
      let seconds = 0;
      const timer = setInterval(() => ++seconds > MAX_SECONDS && giveUp(), 1000);
      return Promise.race([stopped, crash, runJob(job)])
        .catch((error: unknown): JobResult => fail({ code: "fault", detail: String(error) }))
        .finally(() => clearInterval(timer));
    },
    stop() {
      worker.terminate();
      giveUp();
    },
  };
}

/** The pairs that deserve a look. */
export async function findAlike(comparison: Comparison): Promise<AlikePair[]> {
  if (comparison.programs.length === 0) return [];
  const worker = await startCompilerWorker("check/likeness");
  const compare = wrap<typeof compareClass>(worker);
  return Promise.race([compare(comparison), crashOf(worker)]).finally(() => worker.terminate());
}

/** Lets the page answer its user. A timer would be slowed down in a tab that is not on show. */
export function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
