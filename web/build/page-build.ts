// What a page may ask of the build, in an optional `build.ts` beside its entry. This runs in Node.

import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { build, type BuildOptions, type Metafile } from "esbuild";
import OLDEST from "./browsers.json";

/** The repository's top folder. */
export const ROOT = path.join(__dirname, "..", "..");

/** A file of the repository, by its path from there. */
export function readText(file: string): string {
  return readFileSync(path.join(ROOT, file), "utf8");
}

// The oldest browsers that the site is compiled for.
const BROWSERS = Object.entries(OLDEST).map(([name, version]) => name + version);

/** How all the site's code is compiled. */
export const FOR_BROWSERS = { target: BROWSERS, minify: true, charset: "utf8" } as const;

/** How all the site's code is bundled. */
export const BUNDLING: BuildOptions = {
  ...FOR_BROWSERS,
  absWorkingDir: ROOT,
  bundle: true,
  logLevel: "warning",
  alias: {
    // A browser decodes text by itself, where some versions of Node need tables.
    "@exodus/bytes/encoding-lite.js": "@exodus/bytes/encoding-browser.js",
    // Only `memo` is wanted. The rest imitates React, down to firing `onChange` at each keystroke.
    "preact/compat": "./node_modules/preact/compat/src/memo.js",
  },
};

/** A text that a page fetches with `loadAsset`. A picture goes as a `data:` address. */
export interface Asset {
  readonly text: string;
  /** Whether it gives the memory game away, and so ships only under `--with-solution`. */
  readonly isSolution?: boolean;
  /** The pages with which it is kept offline, if it belongs to none. */
  readonly usedBy?: readonly string[];
  /** What was bundled into it, for the list of licences. */
  readonly metafile?: Metafile;
  /** The licences of what it holds that was copied in, and not bundled. */
  readonly licences?: string;
}

/** What `pages/<name>/build.ts` exports as `pageBuild`. */
export interface PageBuild {
  /** Whether the single file holds this page. Without a word, it does not. */
  readonly inSingleFile?: boolean;
  /**
   * Whether every visitor keeps it for offline use, as they do the single file's pages. Any other
   * page is downloaded, with its scripts and assets, only by those who open it.
   */
  readonly isAlwaysKept?: boolean;
  /** Whether it runs programs in the sandbox, which is then kept offline with it. */
  readonly usesSandbox?: boolean;
  /** Its assets, by name. The page asks for "<its folder>/<name>". */
  assets?(): Promise<Record<string, Asset>>;
}

/** Bytes as an asset, for `loadBytes`. They are packed, since no server packs for a disk. */
export function binaryAsset(bytes: Uint8Array | string): Asset {
  return { text: `data:application/gzip;base64,${gzipSync(bytes).toString("base64")}` };
}

/** Bundles a file into one classic script, such as a worker's or a frame's. */
export async function bundleScript(entry: string, options: BuildOptions = {}): Promise<Asset> {
  const { outputFiles, metafile } = await build({
    ...BUNDLING,
    entryPoints: [entry],
    format: "iife",
    ...options,
    write: false,
    metafile: true,
  });
  return { text: outputFiles.map((file) => file.text).join(""), metafile };
}
