// MakeCode's own code, as text. This is the one file of the portable part that uses Node:
// the site's build puts its result in its place.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { OpenError } from "./problems";

/** The parts of MakeCode that compile and run a program. */
export interface Assets {
  /** A script that sets `pxt`, `ts` and `this.LZMA`. */
  compiler: string;
  /** The micro:bit's settings and libraries, as JSON. */
  target: string;
  /** A script that sets `pxsim`. */
  simulator: string;
}

// The build writes them here, beside its bundles.
const ASSETS_FILE = "makecode-assets.json.gz";

// The rest of the libraries is C++, documents and the pictures on blocks.
const NEEDED_FILE = /\.ts$|^pxt\.json$|^font.*\.jres$/;

// One icon of the simulator's own drawing, which we never show, is under a commercial licence.
const LICENSED_ICON = /<svg[^>]*><!-- Font Awesome Pro.*?<\/svg>/;

let assets: Assets | undefined;

/** The assets, from the built package or else from MakeCode's own packages. */
export function loadAssets(): Assets {
  const built = path.join(__dirname, ASSETS_FILE);
  assets ??= existsSync(built)
    ? (JSON.parse(gunzipSync(readFileSync(built)).toString()) as Assets)
    : prepare();
  return assets;
}

/** Has the assets ready for `loadAssets`. Only a browser has to wait for them. */
export function fetchAssets(): Promise<void> {
  return Promise.resolve();
}

/** Writes the assets to a folder, where a bundle for Node reads them when it first needs to. */
export function writeMakeCodeAssets(folder: string): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, ASSETS_FILE), gzipSync(JSON.stringify(loadAssets())));
}

function prepare(): Assets {
  const load = createRequire(path.join(__dirname, ASSETS_FILE));
  const read = (file: string): string => {
    try {
      return readFileSync(load.resolve(file), "utf8");
    } catch {
      throw new OpenError({ reason: "notInstalled" });
    }
  };
  const target = JSON.parse(read("pxt-microbit/built/target.json"));
  delete target.apiInfo;
  for (const files of Object.values<Record<string, unknown>>(target.bundledpkgs)) {
    for (const name of Object.keys(files)) if (!NEEDED_FILE.test(name)) files[name] = undefined;
  }
  const board = read("pxt-microbit/built/sim.js").replace(LICENSED_ICON, "");
  const simulator = `${read("pxt-core/built/web/pxtsim.js")}\n${board}`;
  // An async function always uses the real Promise, which a virtual clock cannot hurry.
  const { transformSync } = load("esbuild") as typeof import("esbuild");
  return {
    compiler: read("pxt-core/built/web/pxtworker.js"),
    target: JSON.stringify(target),
    simulator: transformSync(simulator, { supported: { "async-await": false }, minify: true }).code,
  };
}
