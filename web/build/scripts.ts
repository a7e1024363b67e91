// From the site's sources to the classic scripts that web/src/loader.ts runs, in SystemJS's format.

import { createHash } from "node:crypto";
import path from "node:path";
import { build, transform, type Metafile, type Plugin } from "esbuild";
import type { OutputChunk, RenderedChunk } from "rollup";
import type { SitePlan } from "../src/shell/runtime";
import { VALIBOT_APART } from "./apart";
import { foundModules } from "./found";
import { joinPieces } from "./join-pieces";
import { BUNDLING, bundleScript, FOR_BROWSERS } from "./page-build";
import { STYLES_WITH_THEIR_SCRIPTS } from "./styles";

const MAIN = "web/src/main.tsx";
const ENGINE = "web/src/engine/worker.ts";

/** The site's own code. */
export interface Code extends Pick<SitePlan, "main" | "engine" | "needs"> {
  /** Each script's text, by its file name. */
  readonly scripts: Readonly<Record<string, string>>;
  /** For each script, those that it may load later. */
  readonly later: Readonly<Record<string, readonly string[]>>;
  /** The script of each page. */
  readonly pages: Readonly<Record<string, string>>;
  readonly styles: string;
  /** SystemJS, then two scripts that each read a constant called PLAN. */
  readonly system: string;
  readonly loader: string;
  readonly serviceWorker: string;
  readonly metafiles: readonly Metafile[];
}

/** Bundles the site with these pages. */
export async function bundleSite(pages: readonly string[], plugins: Plugin[] = []): Promise<Code> {
  const [{ outputFiles, metafile }, system, loader, serviceWorker] = await Promise.all([
    build({
      ...BUNDLING,
      entryPoints: [MAIN, ENGINE],
      entryNames: "[name]-[hash]",
      outdir: "app",
      splitting: true,
      format: "esm",
      plugins: [foundModules(pages), STYLES_WITH_THEIR_SCRIPTS, VALIBOT_APART, ...plugins],
      write: false,
      metafile: true,
    }),
    bundleScript("node_modules/systemjs/dist/s.js", { logOverride: { "package.json": "silent" } }),
    bundleScript("web/src/loader.ts"),
    bundleScript("web/src/offline/service-worker.ts"),
  ]);
  const pieces = new Map(outputFiles.map((file) => [path.basename(file.path), file.text]));
  const outputs = Object.entries(metafile.outputs);
  const pieceOf = (source: string): string =>
    path.basename(outputs.find(([, { entryPoint }]) => entryPoint === source)?.[0] ?? "");

  const chunks = await joined(pieces, [pieceOf(MAIN), pieceOf(ENGINE)]);
  const fileOf = (source: string): string => {
    const chunk = chunks.find(({ moduleIds }) => moduleIds.includes(pieceOf(source)));
    if (!chunk) throw new Error(`${source} must be loaded by import(), and by that alone.`);
    return chunk.fileName;
  };
  const byFile = <Value>(valueOf: (chunk: OutputChunk) => Value): Record<string, Value> =>
    Object.fromEntries(chunks.map((chunk) => [chunk.fileName, valueOf(chunk)]));
  // The main script's sheet holds the shared styles of all that it can come to load.
  const sheet = metafile.outputs[`app/${pieceOf(MAIN)}`]?.cssBundle ?? "";
  return {
    main: fileOf(MAIN),
    engine: fileOf(ENGINE),
    pages: Object.fromEntries(
      pages.map((page) => [page, fileOf(`web/src/pages/${page}/page.tsx`)]),
    ),
    scripts: byFile(({ code }) => code),
    needs: byFile(({ imports }) => imports),
    later: byFile(({ dynamicImports }) => dynamicImports),
    styles: pieces.get(path.basename(sheet)) ?? "",
    system: system.text,
    loader: loader.text,
    serviceWorker: serviceWorker.text,
    metafiles: [metafile, ...[system, serviceWorker].flatMap((each) => each.metafile ?? [])],
  };
}

/** The script that gives the loader this code under this name. */
export function defining(file: string, code: string): string {
  return `recre.define(${JSON.stringify(file)},function(System){${code}});\n`;
}

/** The script of an asset: a module whose one export is this text. */
export function definingText(file: string, text: string): string {
  return defining(file, `System.register([],e=>(e("text",${JSON.stringify(text)}),{}))`);
}

/** A few characters that change when the content does, so that no cache can serve a stale file. */
export function fingerprint(content: string): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 8).toUpperCase();
}

function joined(pieces: Map<string, string>, entries: string[]): Promise<OutputChunk[]> {
  // Rollup's fingerprint takes the place of esbuild's.
  const nameOf = ({ name }: { name: string }): string => `${name.replace(/-\w+$/, "")}-[hash].js`;
  const renderChunk = async (code: string, { fileName }: RenderedChunk): Promise<string> =>
    defining(fileName, (await transform(code, FOR_BROWSERS)).code);
  return joinPieces(pieces, entries, {
    format: "system",
    entryFileNames: nameOf,
    chunkFileNames: nameOf,
    hashCharacters: "hex",
    plugins: [{ name: "defining", renderChunk }],
  });
}
