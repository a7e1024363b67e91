// Builds the recre command into desktop/dist. It needs none of the MakeCode toolchain.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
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

// Commander loads child_process for a kind of subcommand that we do not have, and that slows the start.
const COMMANDER_WITHOUT_CHILD_PROCESSES: Plugin = {
  name: "commander-without-child-processes",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^node:child_process$/ }, ({ importer }) =>
      importer.includes(path.join("node_modules", "commander"))
        ? { path: "nothing", namespace: "empty" }
        : undefined,
    );
    onLoad({ filter: /^nothing$/, namespace: "empty" }, () => ({ contents: "" }));
  },
};

/** Builds the command, with the memory game's real main.ts compiled into it. */
export async function buildCli(): Promise<Metafile> {
  const program = compileProgram(readFileSync(path.join(ROOT, "main.ts"), "utf8"));
  // V8 tells stale bytecode only by the length of its source, so none may outlive the bundle.
  for (const file of existsSync(DIST) ? readdirSync(DIST) : []) {
    if (file.endsWith(".cache")) rmSync(path.join(DIST, file));
  }
  const bundled = await bundle(
    { main: "desktop/src/cli/main.ts" },
    {
      define: { MEMORY_PROGRAM: JSON.stringify(program) },
      minify: true,
      // The function that launch.ts calls.
      banner: { js: "(function (require, __dirname) {" },
      footer: { js: "})" },
      // launch.ts gives it no ES module loader, which would be slow to start.
      supported: { "dynamic-import": false },
      plugins: [COMMANDER_WITHOUT_CHILD_PROCESSES],
    },
  );
  await bundle({ worker: "desktop/src/cli/worker.ts" }, { minify: true });
  await bundle({ recre: "desktop/src/cli/launch.ts" }, { banner: { js: "#!/usr/bin/env node" } });
  cacheBytecode();
  return bundled;
}

/** Starts each game once. Every run adds the functions that it compiled to the cache. */
function cacheBytecode(): void {
  const saveOnExit = `
    process.argv.splice(1, 0, ${JSON.stringify(path.join(DIST, "recre.js"))});
    const { script, cacheFile } = require(process.argv[1]);
    process.on("exit", () => require("fs").writeFileSync(cacheFile, script.createCachedData()));`;
  const home = mkdtempSync(path.join(tmpdir(), "recre-"));
  for (const call of ["", "daleks", "train --json", "snakes 2", "dungeon --name A", "memory"]) {
    const args = ["-e", saveOnExit, "--", ...call.split(" ").filter(Boolean)];
    execFileSync(process.execPath, args, { input: "", env: { ...process.env, RECRE_HOME: home } });
  }
  rmSync(home, { recursive: true });
}

if (require.main === module) runTask(buildCli);
