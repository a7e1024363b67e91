// From the site's sources to the classic scripts that web/src/loader.ts runs.

import { createHash } from "node:crypto";
import path from "node:path";
import { build, transform, type Metafile, type Plugin } from "esbuild";
import type { SitePlan } from "../src/shell/runtime";
import { foundModules } from "./found";
import { BUNDLING, FOR_BROWSERS } from "./page-build";
import { STYLES_WITH_THEIR_SCRIPTS } from "./styles";

const MAIN = "web/src/main.tsx";
const ENGINE = "web/src/engine/worker.ts";

/** The site's own code. */
export interface Code extends Pick<SitePlan, "main" | "engine" | "needs"> {
  /** Each script's text, by its file name. */
  readonly scripts: Readonly<Record<string, string>>;
  readonly styles: string;
  readonly metafile: Metafile;
}

/** Bundles the site with these pages. esbuild cuts it at each `import()`, and shares what it can. */
export async function bundleSite(pages: readonly string[], plugins: Plugin[] = []): Promise<Code> {
  const { outputFiles, metafile } = await build({
    ...BUNDLING,
    entryPoints: [MAIN, ENGINE],
    entryNames: "[name]-[hash]",
    outdir: "app",
    splitting: true,
    format: "esm",
    plugins: [foundModules(pages), STYLES_WITH_THEIR_SCRIPTS, ...plugins],
    write: false,
    metafile: true,
  });
  const texts = new Map(outputFiles.map((file) => [path.basename(file.path), file.text]));
  const outputs = Object.entries(metafile.outputs).filter(([file]) => file.endsWith(".js"));
  const fileOf = (entry: string): string =>
    path.basename(outputs.find(([, { entryPoint }]) => entryPoint === entry)?.[0] ?? "");

  const [main, engine] = [fileOf(MAIN), fileOf(ENGINE)];
  const importsOfFile = (file: string): string[] =>
    [...importsOf(`app/${file}`, metafile)].map((output) => path.basename(output));
  // Every visitor needs what the main script does, and one file compresses better than forty.
  const inMain = importsOfFile(main);

  const scripts: Record<string, string> = {};
  const needs: Record<string, string[]> = {};
  for (const [output, { entryPoint }] of outputs) {
    const file = path.basename(output);
    const home = inMain.includes(file) ? main : file;
    scripts[home] = (scripts[home] ?? "") + (await classicScript(file, texts.get(file) ?? ""));
    // The worker starts with nothing, so its list is whole.
    const isLacking = (needed: string): boolean => file === engine || !inMain.includes(needed);
    if (entryPoint) needs[file] = importsOfFile(file).filter(isLacking);
  }
  // The main script's sheet holds the shared styles of all that it can come to load.
  const sheet = metafile.outputs[`app/${main}`]?.cssBundle ?? "";
  const styles = texts.get(path.basename(sheet)) ?? "";
  return { main, engine, needs, scripts, styles, metafile };
}

/** The script that gives the loader this code under this name. */
export function defining(file: string, code: string): string {
  return `recre.define(${JSON.stringify(file)},function(module,require){"use strict";${code}\n});\n`;
}

/** A few characters that change when the content does, so that no cache can serve a stale file. */
export function fingerprint(content: string): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 8).toUpperCase();
}

async function classicScript(file: string, esModule: string): Promise<string> {
  const lazy = esModule.replace(/\bimport\("\.\/([\w-]+\.js)"\)/g, 'window.recre.load("$1")');
  const { code } = await transform(lazy, { ...FOR_BROWSERS, format: "cjs" });
  return defining(file, code);
}

/** All that a script imports before it runs, directly or not. */
function importsOf(output: string, metafile: Metafile, found = new Set<string>()): Set<string> {
  for (const { path, kind } of metafile.outputs[output]?.imports ?? []) {
    if (kind === "import-statement" && !found.has(path)) importsOf(path, metafile, found.add(path));
  }
  return found;
}
