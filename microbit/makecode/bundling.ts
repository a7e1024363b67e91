// For the build scripts only: two ways to give a bundle the assets of assets.ts.
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Plugin } from "esbuild";
import { ASSETS_FILE, loadAssets } from "./assets";

/** For a browser's bundle of `recre/makecode`: puts MakeCode's compiler and simulator inside it. */
export const MAKECODE_ASSETS: Plugin = {
  name: "makecode-assets",
  setup({ onLoad }) {
    onLoad({ filter: /microbit[\\/]makecode[\\/]assets\.ts$/ }, () => ({
      contents: `export const loadAssets = () => (${JSON.stringify(loadAssets())});`,
    }));
  },
};

/** For Node's bundles: writes them to a folder, where a bundle reads them when it first needs to. */
export function writeMakeCodeAssets(folder: string): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, ASSETS_FILE), JSON.stringify(loadAssets()));
}
