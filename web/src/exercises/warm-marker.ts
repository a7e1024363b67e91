// One worker that stays, so that only a visit's first check waits for the compiler to start.

import type { HandInFiles } from "../../../classroom/assignment";
import type { Trouble } from "../../../classroom/marking/trouble";
import { fail, ok, type Result } from "../../../common/result";
import type { NumberedFiles } from "../../../exercises/showing/desk";
import { startMarker, type MarkerWorker, type Request } from "../marking/marker";

/** An answer, or why there is none. `notLoaded` is for a worker that could not be fetched. */
export type Asked<Value> = Result<Value, Trouble | { readonly code: "notLoaded" }>;

/** Work that nobody waits for any more is left this long to end, in ms, before its worker is ended. */
const GRACE_MS = 5000;

let worker: MarkerWorker | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Asks the worker, after all that was asked before. Once `stop` is aborted, the answer is worthless. */
export function ask<Value>(
  call: (service: Parameters<Request<Value>>[0]) => Promise<Value>,
  stop?: AbortSignal,
): Promise<Asked<Value>> {
  const answer = queue.then(async (): Promise<Asked<Value>> => {
    worker ??= await startMarker().catch(() => undefined);
    if (!worker) return fail({ code: "notLoaded" });
    if (stop?.aborted) return fail({ code: "endless" });
    const busy = worker;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const giveUp = (): void => void (timer = setTimeout(busy.stop, GRACE_MS));
    stop?.addEventListener("abort", giveUp);
    const result = await busy.ask(async (service) => ok(await call(service)));
    stop?.removeEventListener("abort", giveUp);
    clearTimeout(timer);
    if (!result.ok) {
      busy.stop();
      worker = undefined;
    }
    return result;
  });
  queue = answer;
  return answer;
}

const numbers = new WeakMap<HandInFiles, number>();
let count = 0;

/** The same files always get the same number, by which the worker knows that it has compiled them. */
export function numbered(files: HandInFiles): NumberedFiles {
  const number = numbers.get(files) ?? ++count;
  numbers.set(files, number);
  return { number, files };
}
