// Builds the simulator page: a static folder that works from a web server or straight from a disk.
import { existsSync, readFileSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { build } from "esbuild";
import { FRAME_HTML, HEX_NAME, pageHtml } from "../simulator/markup";
import { BuildError } from "./build-error";
import { convertSources, simulatorCode } from "./convert";
import { isPictureOf, PICTURE_FILE } from "./picture-file";
import { BUILT_FOLDER, PROJECT_FOLDER, readProjectFile } from "./project";

const SOURCES = path.join(PROJECT_FOLDER, "memory", "simulator");
const locate = createRequire(__filename).resolve;

/** Writes built/simulator/ from main.ts, built/binary.hex and memory/blocks.png. */
export async function buildSimulatorPage(): Promise<void> {
  const source = readProjectFile("main.ts");
  const picture = readMade(PICTURE_FILE, "npm run blocks-picture");
  const { boardDefinition } = JSON.parse(packageFile("pxt-microbit/built/target.json")).simulator;
  const game = { code: await simulatorCode(source), boardDefinition };
  const files = {
    "index.html": pageHtml((await convertSources(source))["main.py"]),
    "page.css": sourceFile("page.css") + sourceFile("stage.css"),
    "page.js": await bundle("page.ts"),
    "board.html": FRAME_HTML,
    "simulator.js": makeCodeSimulator(),
    "frame.js": await bundle("frame.ts", { GAME: JSON.stringify(game) }),
    "blocks.png": picture,
    [HEX_NAME]: readMade(path.join(BUILT_FOLDER, "binary.hex"), "npm run build"),
    "LICENSES.txt": licences(),
  };

  const folder = path.join(BUILT_FOLDER, "simulator");
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder);
  for (const [name, content] of Object.entries(files)) {
    await writeFile(path.join(folder, name), content);
  }
  const bytes = Object.values(files).reduce((sum, content) => sum + Buffer.byteLength(content), 0);
  console.log(`built/simulator: ${bytes} bytes`);
  // Only a note: a student who changes the game need not have a browser that we can drive.
  if (!isPictureOf(picture, source)) {
    console.warn(
      'memory/blocks.png shows an earlier main.ts. "npm run blocks-picture" redraws it.',
    );
  }
}

// A plain script, since a browser refuses to load a module from a disk.
async function bundle(entry: string, define: Record<string, string> = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [path.join(SOURCES, entry)],
    absWorkingDir: PROJECT_FOLDER,
    bundle: true,
    format: "iife",
    target: "es2020",
    define,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

// One icon in the simulator, Safari's sound button, is under a commercial licence: we draw our own.
function makeCodeSimulator(): string {
  const speaker = `<svg viewBox="0 0 24 24"><path d="M2 9h5l6-5v16l-6-5H2z"/><path d="m16 9 6 6m0-6-6 6" stroke="#000" stroke-width="2"/></svg>`;
  const board = packageFile("pxt-microbit/built/sim.js");
  const ours = board.replace(/<svg[^>]*><!-- Font Awesome Pro.*?<\/svg>/, speaker);
  return `${packageFile("pxt-core/built/web/pxtsim.js")}\n${ours}`;
}

function licences(): string {
  const sections = [
    sourceFile("notices.txt"),
    `Récré\n\n${readFileSync(path.join(PROJECT_FOLDER, "LICENSE"), "utf8")}`,
    `pxt-core\n\n${packageFile("pxt-core/LICENSE")}`,
    `pxt-microbit\n\n${packageFile("pxt-microbit/LICENSE.txt")}`,
    readFileSync(path.join(PROJECT_FOLDER, "memory", "hex-notices.txt"), "utf8"),
  ];
  // The mark at the start tells a browser that reads the file from a disk that it is UTF-8.
  return "\ufeff" + sections.join(`\n${"-".repeat(80)}\n`).replace(/[\r\ufeff]/g, "");
}

function readMade(file: string, command: string): Buffer {
  if (existsSync(file)) return readFileSync(file);
  throw new BuildError(`${path.relative(PROJECT_FOLDER, file)} is missing. "${command}" makes it.`);
}

function sourceFile(name: string): string {
  return readFileSync(path.join(SOURCES, name), "utf8");
}

function packageFile(name: string): string {
  return readFileSync(locate(name), "utf8");
}
