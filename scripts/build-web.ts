// Builds the site. It needs pxt-core and pxt-microbit, and built/binary.hex for the solution.
//
//   built/web/                           the site, with no solution to the memory game
//   built/web-extra/solution/            the files that --with-solution adds to it or replaces
//   built/web-extra/recre.html           the games as one file
//   built/web-extra/recre-solution.html  the same under --with-solution
//
// With --quick, only the first is built.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Metafile } from "esbuild";
import { siteFolder, type Files } from "../web/build/folder";
import { findPages } from "../web/build/found";
import { readText, ROOT, type Asset } from "../web/build/page-build";
import { bundleSite, type Code } from "../web/build/scripts";
import { singleFile } from "../web/build/single-file";
import { sandboxAsset } from "./build-sandbox";
import { noticesOf } from "./notices";
import { runTask } from "./task";

type Assets = Record<string, Asset>;

/** Builds the site into built/, and gives what was bundled. */
export async function buildSite({ isQuick = false } = {}): Promise<Metafile[]> {
  const pages = findPages();
  const usedBy = [...pages.keys()].filter((page) => pages.get(page)?.usesSandbox);
  const assets: Assets = { sandbox: { ...(await sandboxAsset()), usedBy } };
  for (const [page, build] of pages) {
    const made = (await build.assets?.()) ?? {};
    for (const [name, asset] of Object.entries(made)) assets[`${page}/${name}`] = asset;
  }
  const code = await bundleSite([...pages.keys()]);
  const usual = [...pages].flatMap(([name, page]) =>
    page.inSingleFile || page.isAlwaysKept ? name : [],
  );
  const site = siteFolder(code, withLicences(code, withoutSolution(assets)), usual);
  writeFolder("web", site);
  if (isQuick) return bundlesOf(code, assets);

  const solved = siteFolder(code, withLicences(code, assets), usual);
  const changed = Object.entries(solved).filter(
    ([file, content]) => file === "index.html" || site[file] !== content,
  );

  const smallPages = [...pages.keys()].filter((page) => pages.get(page)?.inSingleFile);
  const smallCode = await bundleSite(smallPages);
  const small = only(assets, (name) => smallPages.some((page) => name.startsWith(`${page}/`)));
  writeFolder("web-extra", {
    ...Object.fromEntries(changed.map(([file, content]) => [`solution/${file}`, content])),
    "recre.html": singleFile(smallCode, withLicences(smallCode, withoutSolution(small))),
    "recre-solution.html": singleFile(smallCode, withLicences(smallCode, small)),
  });
  return bundlesOf(code, assets);
}

function only(assets: Assets, keeps: (name: string, asset: Asset) => boolean): Assets {
  return Object.fromEntries(Object.entries(assets).filter(([name, asset]) => keeps(name, asset)));
}

function withoutSolution(assets: Assets): Assets {
  return only(assets, (_, { isSolution }) => !isSolution);
}

function bundlesOf(code: Code, assets: Assets): Metafile[] {
  return [...code.metafiles, ...Object.values(assets).flatMap(({ metafile }) => metafile ?? [])];
}

/** Adds the licences of all that this copy of the site holds, as one more asset. */
function withLicences(code: Code, assets: Assets): Assets {
  const ours = `== Récré ==\n\n${readText("LICENSE")}`;
  const copied = new Set(Object.values(assets).flatMap(({ licences }) => licences ?? []));
  const text = [ours, noticesOf(bundlesOf(code, assets)), ...copied].join("\n\n");
  return { ...assets, licences: { text } };
}

function writeFolder(name: string, files: Files): void {
  const folder = path.join(ROOT, "built", name);
  rmSync(folder, { recursive: true, force: true });
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), content);
  }
}

if (require.main === module) {
  runTask(() => buildSite({ isQuick: process.argv.includes("--quick") }));
}
