import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Metafile } from "esbuild";
import { DIST, ROOT } from "./build-cli";

const PICTURES =
  "The virtual board's font and icons are the micro:bit's own, from Lancaster University's " +
  "micro:bit runtime, MicroPython and Microsoft MakeCode, all under the MIT licence.";

// They go in as text, so no bundle lists them.
const MAKECODE_PACKAGES = ["pxt-core", "pxt-microbit", "typescript", "lzma"];
const MAKECODE =
  "MakeCode's compiler, simulator and libraries come from pxt-core and pxt-microbit. The compiler " +
  "holds versions of TypeScript, of LZMA-JS, and of Fuse.js (Copyright (c) 2012-2017 Kirollos " +
  "Risk), which is under the same Apache License 2.0 as TypeScript.";

/** Writes the licence of every package that went into these bundles, beside them. */
export function writeNotices(bundles: readonly Metafile[]): void {
  writeFileSync(path.join(DIST, "NOTICES.txt"), noticesOf(bundles));
}

/** The licence of every package that went into these bundles. */
export function noticesOf(bundles: readonly Metafile[]): string {
  const inputs = bundles.flatMap((bundle) => Object.keys(bundle.inputs));
  const hasMakeCode = inputs.includes("microbit/makecode/assets.ts");
  if (hasMakeCode) inputs.push(...MAKECODE_PACKAGES.map((name) => `node_modules/${name}`));
  const folders = new Set(
    inputs.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
  );
  const licences = [...folders].sort().map((folder) => {
    const names = readdirSync(path.join(ROOT, folder)).filter((name) => /^licen[cs]e/i.test(name));
    if (names.length === 0) throw new Error(`${folder} is bundled but has no licence file.`);
    const texts = names.map((name) => readFileSync(path.join(ROOT, folder, name), "utf8"));
    return [`== ${folder.split("node_modules/").at(-1)} ==`, ...texts].join("\n\n");
  });
  return [PICTURES, ...(hasMakeCode ? [MAKECODE] : []), ...licences].join("\n\n");
}
