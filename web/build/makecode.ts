// MakeCode's compiler and simulator, for the pages that run programs. This runs in Node.

import type { Plugin } from "esbuild";
import { loadAssets } from "../../microbit/makecode/assets";
import { binaryAsset, type Asset } from "./page-build";

/** For a worker that `startCompilerWorker` starts, and which finds MakeCode already there. */
export const SHARED_MAKECODE: Plugin = assetsFrom("MAKECODE");

/** The one copy of MakeCode that those workers share. Packed, it takes a quarter of the room. */
export function makeCodeAsset(): Asset {
  return binaryAsset(`const MAKECODE = ${JSON.stringify(loadAssets())};\n`);
}

/** For a worker whose program is already compiled: puts the simulator alone inside it. */
export function simulatorOnly(): Plugin {
  return assetsFrom(JSON.stringify({ simulator: loadAssets().simulator }));
}

function assetsFrom(expression: string): Plugin {
  return {
    name: "makecode-assets",
    setup({ onLoad }) {
      onLoad({ filter: /microbit[\\/]makecode[\\/]assets\.ts$/ }, () => ({
        contents: `export const loadAssets = () => (${expression});`,
      }));
    },
  };
}
