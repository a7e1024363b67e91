// Builds the recre command into desktop/dist. It needs none of the MakeCode toolchain.

import { readFileSync } from "node:fs";
import path from "node:path";
import { build, type BuildOptions, type Metafile } from "esbuild";
import { compileProgram } from "../microbit/board/compile";
import { runTask } from "./task";

/** The repository's top folder. */
export const ROOT = path.join(__dirname, "..");

/** Where the bundles go. */
export const DIST = path.join(ROOT, "desktop", "dist");

/** Bundles entry points, by name, into desktop/dist. Each file then needs nothing but Node. */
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
    logLevel: "warning",
    ...options,
    metafile: true,
  });
  return metafile;
}

/** Builds the command, with the memory game's real main.ts compiled into it. */
export async function buildCli(): Promise<Metafile> {
  const program = compileProgram(readFileSync(path.join(ROOT, "main.ts"), "utf8"));
  const bundled = await bundle(
    {
      main: "desktop/src/cli/main.ts",
      worker: "desktop/src/cli/worker.ts",
      "check-worker": "desktop/src/cli/check-worker.ts",
    },
    { define: { MEMORY_PROGRAM: JSON.stringify(program) }, minify: true },
  );
  await bundle({ recre: "desktop/src/cli/launch.ts" }, { banner: { js: "#!/usr/bin/env node" } });
  return bundled;
}

if (require.main === module) runTask(buildCli);
