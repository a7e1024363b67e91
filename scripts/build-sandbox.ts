// Gathers the interpreters on which pupils' programs run, for the command and for the site.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { buildSync } from "esbuild";
import { PYTHON_MODULES, type RuntimeFile } from "../bots/sandbox/runtimes";
import { bundleScript, readText, ROOT, type Asset } from "../web/build/page-build";

/** Every file of the interpreters, gzipped. */
async function packedRuntimes(): Promise<[RuntimeFile, Buffer][]> {
  const packaged = (file: string): Buffer => readFileSync(require.resolve(file));
  const guest = buildSync({
    entryPoints: [path.join(ROOT, "bots/sandbox/javascript/guest/main.ts")],
    bundle: true,
    target: "es2022",
    write: false,
  });
  const files: [RuntimeFile, Buffer | string][] = [
    ["python.wasm", packaged("pyodide/pyodide.asm.wasm")],
    ["python-library.zip", packaged("pyodide/python_stdlib.zip")],
    ...PYTHON_MODULES.map((name): [RuntimeFile, string] => {
      return [`${name}.py`, readText(`bots/sandbox/python/${name}.py`)];
    }),
    ["quickjs.wasm", packaged("@jitl/quickjs-wasmfile-release-sync/wasm")],
    ["guest.js", guest.outputFiles.map(({ text }) => text).join("")],
  ];
  // A higher level takes twice the time, at each first `npm start`, to save a twentieth.
  const pack = (bytes: Buffer | string): Promise<Buffer> => promisify(gzip)(bytes, { level: 3 });
  return Promise.all(files.map(async ([name, bytes]) => [name, await pack(bytes)]));
}

/** Writes the interpreters in the folder where the command looks for them. */
export async function writeRuntimes(folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of await packedRuntimes()) {
    writeFileSync(path.join(folder, `${name}.gz`), bytes);
  }
}

/** The sandbox as one asset of the site, so that nobody fetches any of it until a program runs. */
export async function sandboxAsset(): Promise<Asset> {
  const worker = await bundleScript("web/src/sandbox/worker.ts", {
    conditions: ["browser"],
    // QuickJS's loader asks for its own address, which a classic script does not have.
    define: { "import.meta.url": '""' },
  });
  const frame = await bundleScript("web/src/sandbox/frame.ts");
  const files = (await packedRuntimes()).map(([name, bytes]) => [name, bytes.toString("base64")]);
  return {
    text: JSON.stringify({
      frame: frame.text,
      worker: worker.text,
      files: Object.fromEntries(files),
    }),
    metafile: worker.metafile,
  };
}
