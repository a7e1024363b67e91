// What a page may ask of the build, in an optional `build.ts` beside its entry. This runs in Node.

import path from "node:path";
import { build, type BuildOptions, type Metafile } from "esbuild";

/** The repository's top folder. */
export const ROOT = path.join(__dirname, "..", "..");

/** The oldest browsers that the site is compiled for. */
export const BROWSERS = ["chrome105", "firefox115", "safari16"];

/** A text that a page fetches with `loadAsset`. A picture goes as a `data:` address. */
export interface Asset {
  readonly text: string;
  /** Whether it gives the memory game away, and so ships only under `--with-solution`. */
  readonly isSolution?: boolean;
  /** Whether the single file goes without it, even though it holds the page. */
  readonly isFolderOnly?: boolean;
  /** What was bundled into it, for the list of licences. */
  readonly metafile?: Metafile;
}

/** What `pages/<name>/build.ts` exports as `pageBuild`. */
export interface PageBuild {
  /** Whether the single file holds this page. Without a word, it does not. */
  readonly inSingleFile?: boolean;
  /** Its assets, by name. The page asks for "<its folder>/<name>". */
  assets?(): Promise<Record<string, Asset>>;
}

/** Bundles a file into one classic script, such as a worker's or a frame's. */
export async function bundleScript(entry: string, options: BuildOptions = {}): Promise<Asset> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    format: "iife",
    target: BROWSERS,
    minify: true,
    charset: "utf8",
    logLevel: "warning",
    ...options,
    write: false,
    metafile: true,
  });
  return { text: outputFiles.map((file) => file.text).join(""), metafile };
}
