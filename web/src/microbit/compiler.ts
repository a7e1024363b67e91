import { loadAsset, startWorker, unpacked } from "../shell/assets";

/**
 * Starts a worker that was bundled with `SHARED_MAKECODE`. The site holds MakeCode's compiler once,
 * and it is put before the worker's own script.
 */
export function startCompilerWorker(name: string): Promise<Worker> {
  return startWorker(name, async () => unpacked(await loadAsset("run/makecode")));
}
