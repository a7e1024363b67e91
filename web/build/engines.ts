// MakeCode and MicroPython, for the pages that run programs. This runs in Node.

import path from "node:path";
import type { Plugin } from "esbuild";
import { loadAssets } from "../../microbit/makecode/assets";
import { makeAssets } from "../../microbit/micropython/assets";
import { binaryAsset, ROOT, type Asset } from "./page-build";

const ASKING = JSON.stringify(path.join(ROOT, "web/src/microbit/engines.ts"));

/** For a worker that `startCompilerWorker` starts, and which asks its page for the engines. */
export const SHARED_ENGINES: Plugin = withAssets({
  makecode: `export { loadMakeCode as loadAssets, fetchMakeCode as fetchAssets } from ${ASKING};`,
  micropython: `export { loadMicroPython as loadAssets } from ${ASKING};`,
});

/** The one copy of each engine that those workers share. Packed, it takes a quarter of the room. */
export function engineAssets(): Record<"makecode" | "micropython", Asset> {
  return {
    makecode: binaryAsset(JSON.stringify(loadAssets())),
    micropython: binaryAsset(JSON.stringify(makeAssets())),
  };
}

/** For a worker whose program is already compiled: puts MakeCode's simulator alone inside it. */
export function simulatorOnly(): Plugin {
  const assets = JSON.stringify({ simulator: loadAssets().simulator });
  return withAssets({ makecode: `export const loadAssets = () => (${assets});` });
}

/** Puts other code in the place of each engine's assets.ts. */
function withAssets(modules: Readonly<Record<string, string>>): Plugin {
  return {
    name: "engine-assets",
    setup({ onLoad }) {
      for (const [engine, contents] of Object.entries(modules)) {
        const filter = new RegExp(`microbit[\\\\/]${engine}[\\\\/]assets\\.ts$`);
        onLoad({ filter }, () => ({ contents }));
      }
    },
  };
}
