import { loadAsset } from "../shell/assets";

const workerUrls = new Map<string, string>();

/**
 * Starts a worker that was bundled with `SHARED_MAKECODE`. The site holds MakeCode's compiler once,
 * and it is put before the worker's own script.
 */
export async function startCompilerWorker(name: string): Promise<Worker> {
  let url = workerUrls.get(name);
  if (url === undefined) {
    const scripts = await Promise.all([loadMakeCode(), loadAsset(name)]);
    url = URL.createObjectURL(new Blob(scripts, { type: "text/javascript" }));
    workerUrls.set(name, url);
  }
  return new Worker(url);
}

async function loadMakeCode(): Promise<Blob> {
  const { body } = await fetch(await loadAsset("run/makecode"));
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).blob();
}
