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
  const text = (await window.recre.load(file)) as string;
  return window.recre.isSingleFile ? unpack(text) : text;
}

/** The single file holds its assets gzipped, in base 64. */
async function unpack(packed: string): Promise<string> {
  const { body } = await fetch(`data:application/gzip;base64,${packed}`);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).text();
}

const workerUrls = new Map<string, string>();

/** Starts a worker from an asset. It runs from a Blob, which a page on a disk may do. */
export async function startWorker(name: string): Promise<Worker> {
  const source = await loadAsset(name);
  const url =
    workerUrls.get(name) ?? URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  workerUrls.set(name, url);
  return new Worker(url);
}
