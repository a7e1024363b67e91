// Builds the recre command into desktop/dist. It needs none of the MakeCode toolchain.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build, type BuildOptions, type Metafile } from "esbuild";
import { compileProgram } from "../microbit/mock/compile";
import { joinPieces } from "../web/build/join-pieces";
import { writeRuntimes } from "./build-sandbox";
import { runTask } from "./task";

/** The repository's top folder. */
export const ROOT = path.join(__dirname, "..");

/** Where the bundles go. */
export const DIST = path.join(ROOT, "desktop", "dist");

const UNIVERSAL_HEX = "@microbit/microbit-universal-hex";

/** esbuild's options for code that goes into desktop/dist, where it needs nothing but Node. */
export const FOR_NODE = {
  absWorkingDir: ROOT,
  outdir: DIST,
  bundle: true,
  platform: "node",
  target: "node20",
  // Its build for Node patches arrays for old browsers, which slows every loop and spread after it.
  alias: { [UNIVERSAL_HEX]: `${UNIVERSAL_HEX}/dist/esm5/index.js` },
  minify: true,
  logLevel: "warning",
  metafile: true,
} satisfies BuildOptions;

const COMMAND = "recre.js";

/** The command, and the scripts that it runs in threads and processes of their own. */
const ENTRIES = {
  recre: "desktop/src/cli/main.ts",
  worker: "desktop/src/cli/study/worker.ts",
  sandbox: "desktop/src/cli/study/sandbox.ts",
  "check-worker": "desktop/src/cli/marks/check-worker.ts",
};

/**
 * Builds the command, with the memory game's real main.ts compiled into it. Each `import()` in the
 * source starts a file of its own, so a game does not load the teacher's tools.
 */
export async function buildCli(): Promise<Metafile> {
  const program = compileProgram(readFileSync(path.join(ROOT, "main.ts"), "utf8"));
  removeOldParts();
  const runtimes = writeRuntimes(path.join(DIST, "runtimes"));
  const { outputFiles, metafile } = await build({
    ...FOR_NODE,
    entryPoints: ENTRIES,
    format: "esm",
    splitting: true,
    define: { MEMORY_PROGRAM: JSON.stringify(program) },
    write: false,
  });
  const pieces = new Map(outputFiles.map((file) => [path.basename(file.path), file.text]));
  const entries = Object.keys(ENTRIES).map((name) => `${name}.js`);
  // Node loads CommonJS sooner than ES modules.
  const scripts = await joinPieces(pieces, entries, {
    format: "cjs",
    dynamicImportInCjs: false,
    chunkFileNames: "part-[hash].js",
  });
  await runtimes;
  const files = new Map(scripts.map(({ fileName, code }) => [fileName, code]));
  for (const [name, code] of files) {
    if (name !== COMMAND) writeFileSync(path.join(DIST, name), code);
  }
  // Last, since its date is what tells that the build is up to date.
  const command = `#!/usr/bin/env node\n${files.get(COMMAND)}`;
  writeFileSync(path.join(DIST, COMMAND), command, { mode: 0o755 });
  return metafile;
}

// A part's name changes with its contents, so a build does not write over the last one's.
function removeOldParts(): void {
  mkdirSync(DIST, { recursive: true });
  const parts = readdirSync(DIST).filter((name) => name.startsWith("part-"));
  for (const name of parts) rmSync(path.join(DIST, name));
}

if (require.main === module) runTask(buildCli);
