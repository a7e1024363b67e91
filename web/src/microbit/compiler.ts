import { loadBytes, startWorker } from "../shell/assets";
import type { EngineRequest } from "./engines";

/**
 * Starts a worker that was bundled with `SHARED_ENGINES`. The site holds each engine once, and loads
 * it only when a worker has a program for it.
 */
export async function startCompilerWorker(name: string): Promise<Worker> {
  const worker = await startWorker(name);
  worker.addEventListener("message", async (event: MessageEvent<Partial<EngineRequest>>) => {
    const { wantsEngine } = event.data;
    if (!wantsEngine) return;
    // Not a Blob: on a page from a disk, WebKit lets no worker read one that the page made.
    const answer = await loadBytes(`run/${wantsEngine}`).catch(String);
    event.ports[0]?.postMessage(answer);
  });
  return worker;
}
