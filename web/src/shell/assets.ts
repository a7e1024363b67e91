// A page on a disk may fetch nothing, but it may load a script. So each asset is a script too.

import "./runtime";

/** Whether this copy of the site has an asset. Most have none of those that are solutions. */
export function hasAsset(name: string): boolean {
  return Object.hasOwn(window.recre.assets, name);
}

/** The text of an asset, such as "guide/en". It rejects if the file cannot be loaded. */
export async function loadAsset(name: string): Promise<string> {
  const file = window.recre.assets[name];
  if (file === undefined) throw new Error(`The site has no asset "${name}".`);
  const text = (await window.recre.load(file)).text as string;
  // The single file holds its assets gzipped, in base 64.
  if (!window.recre.isSingleFile) return text;
  return (await unpacked(`data:application/gzip;base64,${text}`)).text();
}

/** The bytes of an asset that `binaryAsset` made, such as a WebAssembly module. */
export async function loadBytes(name: string): Promise<ArrayBuffer> {
  return (await unpacked(await loadAsset(name))).arrayBuffer();
}

/** What a `data:` address holds gzipped. */
async function unpacked(address: string): Promise<Blob> {
  const { body } = await fetch(address);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).blob();
}

const workerUrls = new Map<string, string>();

/** Starts a worker from an asset. It runs from a Blob, which a page on a disk may do. */
export async function startWorker(name: string): Promise<Worker> {
  let url = workerUrls.get(name);
  if (url === undefined) {
    url = URL.createObjectURL(new Blob([await loadAsset(name)], { type: "text/javascript" }));
    workerUrls.set(name, url);
  }
  return new Worker(url);
}

/** Rejects when a worker fails outside any call, which would otherwise wait for ever. */
export function crashOf(worker: Worker): Promise<never> {
  const crash = new Promise<never>((_, reject) =>
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    }),
  );
  // No call may be waiting for it.
  crash.catch(() => undefined);
  return crash;
}
