// Builds the file that is copied to a board, with the `pxt` command.
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { BuildError } from "./build-error";
import { BUILT_FOLDER, readProjectFile, replaceFile, type Sources } from "./project";

/** The flash, in bytes, that must stay free on a V1 so that a pupil has room to add blocks. */
const V1_FLASH_RESERVE = 8 * 1024;

// pxt-microbit ships a runtime for this set. Any other is sent to Microsoft to be compiled.
const OFFLINE_DEPENDENCIES = "core, microphone, radio";

const locate = createRequire(__filename).resolve;

/** A universal hex, and the bytes of flash that it leaves free on each board. */
export interface Firmware {
  hex: string;
  flashLeft: { v1: number; v2: number };
}

/** Builds one hex for V1 and V2, with the sources inside it so that the editor can reopen it. */
export async function buildHex(
  sources: Sources,
  { config = readProjectFile("pxt.json"), reserve = V1_FLASH_RESERVE } = {},
): Promise<Firmware> {
  checkBuildsOffline(config);
  await mkdir(BUILT_FOLDER, { recursive: true });
  // Inside the project, because pxt looks for its target in the folders above.
  const folder = await mkdtemp(path.join(BUILT_FOLDER, "scratch-"));
  const output = (name: string): Promise<string> =>
    readFile(path.join(folder, "built", name), "utf8");
  try {
    for (const [name, content] of Object.entries({ ...sources, "pxt.json": config })) {
      await writeFile(path.join(folder, name), content);
    }
    nameTheTarget();
    await runPxt("install", folder);
    await runPxt("build", folder);
    const v1 = flashLeftIn(await output("mbdal-binary.asm"));
    const v2 = flashLeftIn(await output("mbcodal-binary.asm"));
    if (v1 < reserve) {
      throw new BuildError(
        `main.ts leaves ${v1} bytes of flash on a V1 board, and must leave ${reserve}. ` +
          "Make it smaller: one built-in melody alone takes about 9,000.",
      );
    }
    return { hex: await output("binary.hex"), flashLeft: { v1, v2 } };
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

function checkBuildsOffline(config: string): void {
  const names = Object.keys(JSON.parse(config).dependencies ?? {});
  if (names.sort().join(", ") !== OFFLINE_DEPENDENCIES) {
    throw new BuildError(
      `pxt.json must depend on exactly ${OFFLINE_DEPENDENCIES}: no other set builds offline.`,
    );
  }
}

// `pxt target microbit` would write this file, but it also runs npm install.
function nameTheTarget(): void {
  const file = path.join(locate("pxt-microbit/package.json"), "..", "..", "pxtcli.json");
  if (!existsSync(file)) replaceFile(file, JSON.stringify({ targetdir: "pxt-microbit" }));
}

function runPxt(command: string, cwd: string): Promise<void> {
  return new Promise((resolve, reject) => {
    execFile(process.execPath, [locate("pxt/cli.js"), command], { cwd }, (error, out, err) => {
      if (!error) return resolve();
      const lines = `${out}\n${err}`.split(/\r?\n/).filter((line) => /error/i.test(line));
      reject(new BuildError([`pxt ${command} failed.`, ...new Set(lines)].join("\n")));
    });
  });
}

function flashLeftIn(listing: string): number {
  const free = /; total bytes: .* (\d+) free\)/.exec(listing)?.[1];
  if (!free) throw new BuildError("MakeCode's listing does not say how much flash is left.");
  return Number(free);
}
