// Builds the recre command into desktop/dist. It needs none of the MakeCode toolchain.

import { readFileSync } from "node:fs";
import path from "node:path";
import { build, type BuildOptions, type Metafile, type Plugin } from "esbuild";
import { compileProgram } from "../microbit/mock/compile";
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

// Node reads a whole bundle before it runs any of it. So these large parts of desktop/src, which are
// imported only when they are needed, have a bundle each, and a game need not wait for them.
const APART = [
  "cli/marks/check",
  "cli/study/contest",
  "cli/board/flash",
  "cli/marks/rank",
  "cli/board/run-program",
  "cli/study/simulate",
  "cli/site/simulator",
  "cli/study/watch-own-bot",
  "cli/site/web",
  "play/memory",
  "storage/lock",
];

const LEAVE_APART: Plugin = {
  name: "leave-apart",
  setup({ onResolve }) {
    onResolve({ filter: /^\./ }, ({ kind, path: imported, resolveDir }) => {
      const file = path.resolve(resolveDir, imported);
      const isApart = APART.some((part) => file === path.join(ROOT, "desktop", "src", part));
      if (kind !== "dynamic-import" || !isApart) return undefined;
      return { path: `./${path.basename(file)}.js`, external: true };
    });
  },
};

/** Builds the command, with the memory game's real main.ts compiled into it. */
export async function buildCli(): Promise<Metafile> {
  const program = compileProgram(readFileSync(path.join(ROOT, "main.ts"), "utf8"));
  const entries = ["cli/main", "cli/study/worker", "cli/marks/check-worker", ...APART];
  const bundled = await bundle(
    Object.fromEntries(entries.map((entry) => [path.basename(entry), `desktop/src/${entry}.ts`])),
    {
      define: { MEMORY_PROGRAM: JSON.stringify(program) },
      minify: true,
      plugins: [LEAVE_APART],
      supported: {
        // The bundles are CommonJS, so one loads another with `require`.
        "dynamic-import": false,
        // Left as it is, a pattern that a library declares and we do not use can be dropped.
        "regexp-unicode-property-escapes": true,
      },
    },
  );
  // Node builds the table of each \p{L} as it reads a bundle. Written as `new RegExp`, it can wait.
  // That is done in a second pass, once the unused patterns are gone.
  await bundle(
    { main: "desktop/dist/main.js" },
    {
      bundle: false,
      allowOverwrite: true,
      minify: true,
      supported: { "regexp-sticky-and-unicode-flags": false },
    },
  );
  await bundle({ recre: "desktop/src/cli/launch.ts" }, { banner: { js: "#!/usr/bin/env node" } });
  return bundled;
}

if (require.main === module) runTask(buildCli);
