// The licences of all that the command and the site hold.

import { readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Metafile } from "esbuild";
import { readText, ROOT } from "../web/build/page-build";
import { DIST } from "./build-cli";

/**
 * What goes in as text or as WebAssembly, so that no bundle lists it: its files in licences/, by
 * the source file that loads it.
 */
const COPIED_IN = {
  "microbit/makecode/assets.ts": ["makecode"],
  "microbit/micropython/assets.ts": ["micropython", "emscripten"],
  "bots/sandbox/python/engine.ts": ["python", "emscripten"],
};

const MAKECODE_PACKAGES = ["pxt-core", "pxt-microbit", "typescript", "lzma"];

/** Writes the licence of everything that went into these bundles, beside them. */
export function writeNotices(bundles: readonly Metafile[]): void {
  writeFileSync(path.join(DIST, "NOTICES.txt"), noticesOf(bundles));
}

/** The licence of everything that went into these bundles. */
export function noticesOf(bundles: readonly Metafile[]): string {
  const inputs = bundles.flatMap((bundle) => Object.keys(bundle.inputs));
  const copied = new Set(
    Object.entries(COPIED_IN).flatMap(([loader, names]) => (inputs.includes(loader) ? names : [])),
  );
  const folders = new Set([
    ...inputs.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
    ...(copied.has("makecode") ? MAKECODE_PACKAGES.map((name) => `node_modules/${name}`) : []),
  ]);
  const packages = [...folders]
    .sort()
    .flatMap((folder) => [`== ${folder.split("node_modules/").at(-1)} ==`, ...licencesIn(folder)]);
  const others = ["pictures", ...copied].map((name) => readText(`scripts/licences/${name}.txt`));
  return [...packages, ...others].join("\n\n");
}

function licencesIn(folder: string): string[] {
  const read = (name: string): string => readText(`${folder}/${name}`);
  const names = readdirSync(path.join(ROOT, folder)).filter((name) => /^licen[cs]e/i.test(name));
  if (names.length > 0) return names.map(read);
  // A package with no such file may still name its licence, whose terms are among the others here.
  const { license, author } = JSON.parse(read("package.json"));
  if (!["MIT", "Apache-2.0"].includes(license) || !author)
    throw new Error(`${folder} is bundled but has no licence file.`);
  return [`Copyright (c) ${author.name ?? author}, under the ${license} licence.`];
}
