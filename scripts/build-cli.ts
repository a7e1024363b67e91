// Builds the recre command into desktop/dist. It needs none of the MakeCode toolchain.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build, type BuildOptions, type Metafile } from "esbuild";
import { compileProgram } from "../microbit/mock/compile";
import { writeRuntimes } from "./build-sandbox";
import { runTask } from "./task";

/** The repository's top folder. */
export const ROOT = path.join(__dirname, "..");

/** Where the bundles go. */
export const DIST = path.join(ROOT, "desktop", "dist");

const UNIVERSAL_HEX = "@microbit/microbit-universal-hex";

/** Bundles entry points, by name, into desktop/dist, where they need nothing but Node. */
export async function bundle(
  entryPoints: Record<string, string>,
  options: BuildOptions = {},
): Promise<Metafile> {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints,
    outdir: DIST,
    bundle: true,
    platform: "node",
    target: "node20",
    // Its build for Node patches arrays for old browsers, which slows every loop and spread after it.
    alias: { [UNIVERSAL_HEX]: `${UNIVERSAL_HEX}/dist/esm5/index.js` },
    logLevel: "warning",
    ...options,
    metafile: true,
  });
  return metafile;
}

/** The command, and the scripts that it runs in threads and processes of their own. */
const ENTRIES = {
  main: "desktop/src/cli/main.ts",
  worker: "desktop/src/cli/study/worker.ts",
  sandbox: "desktop/src/cli/study/sandbox.ts",
  "check-worker": "desktop/src/cli/marks/check-worker.ts",
};

// esbuild splits ES modules only, and these have none of the three names that CommonJS code uses.
const COMMON_JS_NAMES = `import * as $module from "node:module";
import * as $path from "node:path";
import * as $url from "node:url";
const require = $module.createRequire(import.meta.url);
const __filename = $url.fileURLToPath(import.meta.url);
const __dirname = $path.dirname(__filename);`;

const LAUNCHER = '#!/usr/bin/env node\nimport("./main.mjs");\n';

/**
 * Builds the command, with the memory game's real main.ts compiled into it. Each `import()` in the
 * source starts a file of its own, so a game does not load the teacher's tools.
 */
export async function buildCli(): Promise<Metafile> {
  const program = compileProgram(readFileSync(path.join(ROOT, "main.ts"), "utf8"));
  removeOldParts();
  const runtimes = writeRuntimes(path.join(DIST, "runtimes"));
  const bundled = await bundle(ENTRIES, {
    format: "esm",
    splitting: true,
    outExtension: { ".js": ".mjs" },
    banner: { js: COMMON_JS_NAMES },
    define: { MEMORY_PROGRAM: JSON.stringify(program) },
    minify: true,
  });
  await runtimes;
  writeFileSync(path.join(DIST, "recre.js"), LAUNCHER, { mode: 0o755 });
  return bundled;
}

// A part's name changes with its contents, so a build does not write over the last one's.
function removeOldParts(): void {
  mkdirSync(DIST, { recursive: true });
  const parts = readdirSync(DIST).filter((name) => name.endsWith(".mjs"));
  for (const name of parts) rmSync(path.join(DIST, name));
}

if (require.main === module) runTask(buildCli);
