// The page's side of a worker that marks. The page stays free to answer, whatever a program does.

import { wrap, type Remote } from "comlink";
import type { Thread } from "../../../classroom/marking/mark-all";
import type { Trouble } from "../../../classroom/marking/trouble";
import { fail, type Result } from "../../../common/result";
import { startCompilerWorker } from "../microbit/compiler";
import { keepPageOffline } from "../offline/setup";
import { crashOf } from "../shell/assets";
import type { MarkerService } from "./worker";

/**
 * A browser does not tell processor time, so a hand-in gets a hundred times what it needs. Seconds
 * are counted as they tick, which they do not while the computer sleeps.
 */
const MAX_SECONDS = 300;

/** Something that a worker is asked to do. */
export type Request<Value> = (service: Remote<MarkerService>) => Promise<Result<Value, Trouble>>;

/** A worker that marks. */
export interface MarkerWorker {
  /** Never rejects. After a trouble, the worker is of no more use. */
  ask<Value>(request: Request<Value>): Promise<Result<Value, Trouble>>;
  /** Ends the worker, and so whatever it was asked. */
  stop(): void;
}

/** Has the worker and MakeCode's compiler, which are assets of two pages, kept for offline use. */
export function keepMarkerOffline(): void {
  keepPageOffline("check");
  keepPageOffline("run");
}

/** Starts a worker that marks. It rejects if the worker's script cannot be loaded. */
export async function startMarker(): Promise<MarkerWorker> {
  const worker = await startCompilerWorker("check/marker");
  const service = wrap<MarkerService>(worker);
  const crash = crashOf(worker);
  let giveUp: () => void;
  const stopped = new Promise<Result<never, Trouble>>(
    (resolve) => (giveUp = () => resolve(fail({ code: "endless" }))),
  );
  return {
    ask(request) {
      let seconds = 0;
      const timer = setInterval(() => ++seconds > MAX_SECONDS && giveUp(), 1000);
      return Promise.race([stopped, crash, request(service)])
        .catch((error: unknown) => fail({ code: "fault", detail: String(error) }))
        .finally(() => clearInterval(timer));
    },
    stop() {
      worker.terminate();
      giveUp();
    },
  };
}

/** The same worker, as one of the threads of `markAll`. */
export async function startThread(): Promise<Thread> {
  const { ask, stop } = await startMarker();
  return { run: (job) => ask(({ runJob }) => runJob(job)), stop };
}
