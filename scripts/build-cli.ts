// Builds the recre command into desktop/dist. It needs none of the MakeCode toolchain.

import { readFileSync } from "node:fs";
import path from "node:path";
import { build, type BuildOptions, type Metafile, type Plugin } from "esbuild";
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

// Node reads a whole bundle before it runs any of it. So the larger tools, which the command loads
// only when they are asked for, have a bundle each, and the games start no slower for them.
const TOOLS = ["check", "contest", "flash", "rank", "run-program", "web"];

const TOOLS_APART: Plugin = {
  name: "tools-apart",
  setup({ onResolve }) {
    onResolve({ filter: new RegExp(`^\\./(${TOOLS.join("|")})$`) }, ({ kind }) =>
      kind === "dynamic-import" ? { external: true } : undefined,
    );
  },
};

/** Builds the command, with the memory game's real main.ts compiled into it. */
export async function buildCli(): Promise<Metafile> {
  const program = compileProgram(readFileSync(path.join(ROOT, "main.ts"), "utf8"));
  const entries = ["main", "worker", "check-worker", ...TOOLS];
  const bundled = await bundle(
    Object.fromEntries(entries.map((name) => [name, `desktop/src/cli/${name}.ts`])),
    {
      define: { MEMORY_PROGRAM: JSON.stringify(program) },
      minify: true,
      plugins: [TOOLS_APART],
      // The bundles are CommonJS, so one loads another with `require`.
      supported: { "dynamic-import": false },
    },
  );
  await bundle({ recre: "desktop/src/cli/launch.ts" }, { banner: { js: "#!/usr/bin/env node" } });
  return bundled;
}

if (require.main === module) runTask(buildCli);
