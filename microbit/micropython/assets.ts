// MicroPython, and the part of the micro:bit's API that is written in Python. This is the one file of
// the engine that uses Node: the site's build puts another in its place.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pausableMicroPython } from "./interpreter/pausable";

/** All that the engine needs besides its code, as plain JSON. */
export interface Assets {
  /** The pausable WebAssembly, in base 64. */
  wasm: string;
  /** The files of library/, by name. */
  library: Record<string, string>;
}

// The build writes them here, beside its bundles.
const ASSETS_FILE = "micropython-assets.json";

/** The assets, from the built package or else from the sources. A part-built clone has none. */
export async function loadAssets(): Promise<Assets | undefined> {
  const built = path.join(__dirname, ASSETS_FILE);
  if (existsSync(built)) return JSON.parse(readFileSync(built, "utf8")) as Assets;
  return existsSync(path.join(__dirname, "library")) ? makeAssets() : undefined;
}

/** Makes the assets from the sources. */
export function makeAssets(): Assets {
  const folder = path.join(__dirname, "library");
  const names = readdirSync(folder).filter((name) => name.endsWith(".py"));
  const files = names.map((name) => [name, readFileSync(path.join(folder, name), "utf8")]);
  return { wasm: pausableMicroPython().toString("base64"), library: Object.fromEntries(files) };
}

/** Writes the assets to a folder, where a bundle for Node reads them when it first needs to. */
export function writeMicroPythonAssets(folder: string): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, ASSETS_FILE), JSON.stringify(makeAssets()));
}
