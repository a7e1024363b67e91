import { rmSync } from "node:fs";
import path from "node:path";
import { build, type Metafile } from "esbuild";
import ts from "typescript";
import { DIST, FOR_NODE, ROOT } from "./build-cli";
import { writeMakeCodeAssets } from "../microbit/makecode/assets";
import { writeMicroPythonAssets } from "../microbit/micropython/assets";

const ENTRIES = {
  rules: "games/library.ts",
  board: "microbit/mock/index.ts",
  makecode: "microbit/open/index.ts",
};

/**
 * Builds the libraries that other programs import, with their types. The board's bundle holds
 * the TypeScript compiler, so that it works whichever version its user has, or none.
 * MakeCode and MicroPython go in files of their own, which the command reads too.
 */
export async function buildLibraries(): Promise<Metafile> {
  writeTypes();
  writeMakeCodeAssets(DIST);
  writeMicroPythonAssets(DIST);
  // Names are kept, as they show in users' stack traces.
  const { metafile } = await build({ ...FOR_NODE, entryPoints: ENTRIES, keepNames: true });
  return metafile;
}

function writeTypes(): void {
  const outDir = path.join(DIST, "types");
  rmSync(outDir, { recursive: true, force: true });
  const { config } = ts.readConfigFile(path.join(ROOT, "tsconfig.json"), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const entries = Object.values(ENTRIES).map((entry) => path.join(ROOT, entry));
  const emit = {
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    outDir,
  };
  const { emitSkipped } = ts.createProgram(entries, { ...options, ...emit }).emit();
  if (emitSkipped) throw new Error("The libraries' types could not be written: run npm run lint.");
}
