import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Metafile } from "esbuild";
import { DIST, ROOT } from "./build-cli";

const PICTURES =
  "The virtual board's font and icons are the micro:bit's own, from Lancaster University's " +
  "micro:bit runtime, MicroPython and Microsoft MakeCode, all under the MIT licence.\n" +
  "Copyright (c) 2016 British Broadcasting Corporation (provided by Lancaster University)\n" +
  "Copyright (c) 2013-2016 The MicroPython-on-micro:bit Developers";

// They go in as text, so no bundle lists them.
const MAKECODE_PACKAGES = ["pxt-core", "pxt-microbit", "typescript", "lzma"];
const MAKECODE =
  "MakeCode's compiler, simulator and libraries come from pxt-core and pxt-microbit. The compiler " +
  "holds versions of TypeScript, of LZMA-JS, and of Fuse.js (Copyright (c) 2012-2017 Kirollos " +
  "Risk), which is under the same Apache License 2.0 as TypeScript. The simulator's sound code " +
  "is adapted from Lancaster University's CODAL, under the MIT licence.";

// Its package has no licence file.
const MICROPYTHON =
  "MicroPython comes from @micropython/micropython-webassembly-pyscript, changed so that it can be " +
  "paused. It is under the MIT licence, as are the micro:bit's built-in tunes, and the parts of " +
  "Emscripten and musl that it holds.\n" +
  "Copyright (c) 2013-2025 Damien P. George and the MicroPython contributors\n" +
  "Copyright (c) 2010-2014 Emscripten authors\nCopyright (c) 2005-2020 Rich Felker, et al.";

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
  const licences = [...folders]
    .sort()
    .map((folder) =>
      [`== ${folder.split("node_modules/").at(-1)} ==`, ...licencesIn(folder)].join("\n\n"),
    );
  const hasMicroPython = inputs.includes("microbit/micropython/assets.ts");
  const engines = [...(hasMakeCode ? [MAKECODE] : []), ...(hasMicroPython ? [MICROPYTHON] : [])];
  return [PICTURES, ...engines, ...licences].join("\n\n");
}

function licencesIn(folder: string): string[] {
  const read = (name: string): string => readFileSync(path.join(ROOT, folder, name), "utf8");
  const names = readdirSync(path.join(ROOT, folder)).filter((name) => /^licen[cs]e/i.test(name));
  if (names.length > 0) return names.map(read);
  // A package with no such file may still name its licence, whose terms are among the others here.
  const { license, author } = JSON.parse(read("package.json"));
  if (!["MIT", "Apache-2.0"].includes(license) || !author)
    throw new Error(`${folder} is bundled but has no licence file.`);
  return [`Copyright (c) ${author.name ?? author}, under the ${license} licence.`];
}
