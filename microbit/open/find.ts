// Finds the one program among the files that someone handed in.
import { dequal } from "dequal";
import { decodeText } from "../../common/text";
import { fetchAssets } from "../makecode/assets";
import { bundledExtension } from "../makecode/compile/makecode";
import { parseConfig } from "../makecode/config";
import { OPEN_LIMITS } from "../makecode/limits";
import { OpenError } from "../makecode/problems";
import {
  bytesOf,
  checkCount,
  checkSize,
  nameIn,
  unzipped,
  type Entry,
} from "../makecode/open/entries";
import { isHex, mayHoldProject, savedProject } from "../makecode/open/saved";
import { plainText, type Sources } from "../makecode/open/sources";
import { filesInHex } from "../micropython/hex";
import { importsOf } from "./language";

/** A program as it was found, before its engine is chosen. */
export interface Found extends Sources {
  /** The files that go with main.py, if it is MicroPython. */
  modules?: Record<string, string>;
  /** Whether it came out of a hex with MicroPython in it. */
  isFlashed?: true;
}

// Browsers add " (1)" to a name, and Notepad and school platforms add ".txt".
const ending = (extensions: string): RegExp =>
  new RegExp(`\\.(${extensions})( ?\\(\\d+\\))?(\\.txt)?$`, "i");
const KINDS = {
  saved: ending("hex|mkcd"),
  zip: ending("zip"),
  "main.ts": ending("ts|js"),
  "main.py": ending("py"),
  blocks: ending("blocks"),
};

const NOT_THE_AUTHORS = /(^|\/)(node_modules|pxt_modules|\.pxt)\//;
const NOT_A_PROGRAM = /(^|[/.])(d|test|spec|config)\.[jt]s$/i;
const PROJECT_FILE = /^(main\.(ts|py|blocks)|pxt\.json|[^/]+\.(md|txt)|readme)$/i;
const EXTENSION_FILE = /^pxt_modules\/([^/]+)\/(pxt\.json|.+\.(ts|jres))$/;
const MAKECODE_CALL = /^[ \t]*(basic|input|led|music|radio|game)\.\w+\(/m;
const PYTHON =
  /^[ \t]*(def \w+\(|from microbit import|(basic|input|led|music|radio|game)\.[a-z]+_)/m;
// A program called radio.py imports the board's `radio`, and not itself.
const NEVER_A_MODULE = /^(main|microbit|music|radio|random|speech|audio|time|math)$/;
// One that fills both models takes 2 MB, or 4 in UTF-16. A much larger one would take a minute to search.
const LARGEST_MICROPYTHON_HEX = 5 * 2 ** 20;
const ZIPS_WITHIN_ZIPS = 2;
const NAMES_SHOWN = 5;

/**
 * The program among these files: a project's folder if there is one, or else a saved project,
 * code on its own, or whichever of those is in a zip. Throws an OpenError if there is not just one.
 */
export async function findSources(entries: readonly Entry[], zipDepth = 0): Promise<Found> {
  const own = entries.filter(({ path }) => !NOT_THE_AUTHORS.test(path));
  const named = (kind: RegExp): Entry[] => own.filter(({ path }) => kind.test(path));
  // A file on its own goes by what is in it, whatever it is called.
  const alone = own.length === 1 ? own : undefined;

  const configs = shallowest(named(/(^|\/)pxt\.json$/));
  if (configs.length > 0) {
    await fetchAssets();
    return onlyOne(configs, (config) => folderProject(config, entries));
  }

  const code = (): Found | undefined => looseCode(own.filter(isCode));
  const saved = alone ?? shallowest(named(KINDS.saved));
  checkSize(saved, OPEN_LIMITS.unpackedBytes);
  if (saved.some((entry) => mayHoldProject(bytesOf(entry)))) await fetchAssets();
  let found: Found | undefined;
  try {
    found = onlyOne(saved, (entry) => savedIn(bytesOf(entry), nameIn(entry.path)));
  } catch (error) {
    // Code that lies beside a hex stands in for the source that the hex lacks.
    found = !alone && error instanceof OpenError && error.code === "noSource" ? code() : undefined;
    if (!found) throw error;
  }
  found ??= code();
  if (found) return found;

  const zipped = zipDepth < ZIPS_WITHIN_ZIPS ? await contentsOf(alone ?? named(KINDS.zip)) : [];
  if (zipped.length > 0) return findSources(zipped, zipDepth + 1);
  if (named(KINDS.blocks).length > 0) throw new OpenError({ reason: "blocksOnly" });
  const [unreadable] = saved.filter(({ path }) => KINDS.saved.test(path));
  if (unreadable) throw new OpenError({ reason: "damaged", file: nameIn(unreadable.path) });
  return unnamedCode(alone?.[0]);
}

function savedIn(bytes: Uint8Array, file: string): Found | undefined {
  try {
    return savedProject(bytes, file);
  } catch (error) {
    const lacksMakeCode = error instanceof OpenError && error.code === "noSource" && isHex(bytes);
    const mayBeFlashed = lacksMakeCode && bytes.length <= LARGEST_MICROPYTHON_HEX;
    const flashed = mayBeFlashed ? flashedFiles(bytes, file) : undefined;
    if (!flashed) throw error;
    const { "main.py": main = "", ...modules } = flashed;
    return { files: { "main.py": plainText(main) }, modules, isFlashed: true };
  }
}

function flashedFiles(bytes: Uint8Array, file: string): Record<string, string> | undefined {
  try {
    return filesInHex(decodeText(bytes));
  } catch {
    throw new OpenError({ reason: "damaged", file });
  }
}

async function contentsOf(zips: readonly Entry[]): Promise<Entry[]> {
  checkSize(zips, OPEN_LIMITS.unpackedBytes);
  const contents: Entry[] = [];
  for (const zip of zips) {
    checkCount(contents.push(...((await unzipped(zip)) ?? [])));
    checkSize(contents, OPEN_LIMITS.unpackedBytes);
  }
  return contents;
}

function shallowest(entries: readonly Entry[]): Entry[] {
  const depthOf = ({ path }: Entry): number => path.split("/").length;
  const least = Math.min(...entries.map(depthOf));
  return entries.filter((entry) => depthOf(entry) === least);
}

// The same program handed in twice is one program.
function onlyOne<One>(entries: readonly Entry[], open: (entry: Entry) => One): One {
  const [first, ...others] = entries;
  const found = (first && open(first)) as One;
  if (entries.length <= NAMES_SHOWN && others.every((other) => dequal(open(other), found))) {
    return found;
  }
  const names = entries.slice(0, NAMES_SHOWN).map(({ path }) => path.replace(/\/pxt\.json$/, ""));
  throw new OpenError({ reason: "several", names });
}

function textOf(entry: Entry): string {
  checkSize([entry], OPEN_LIMITS.projectBytes);
  return plainText(decodeText(entry.read()));
}

function folderProject(config: Entry, entries: readonly Entry[]): Sources {
  const folder = config.path.slice(0, -"pxt.json".length);
  const { files, testFiles } = parseConfig(textOf(config));
  const listed = new Set([...files, ...testFiles].filter((name) => /\.(ts|json|jres)$/.test(name)));
  const isWanted = ({ path }: Entry): boolean => {
    const extension = EXTENSION_FILE.exec(path)?.[1];
    return extension ? !bundledExtension(extension) : PROJECT_FILE.test(path) || listed.has(path);
  };
  const wanted = entries
    .filter(({ path }) => path.startsWith(folder))
    .map((entry) => ({ ...entry, path: entry.path.slice(folder.length) }))
    .map((entry) => ({ ...entry, path: mainNameOf(entry.path, entries, folder) }))
    .filter(isWanted);
  checkSize(wanted, OPEN_LIMITS.projectBytes);
  return { files: Object.fromEntries(wanted.map((entry) => [entry.path, textOf(entry)])) };
}

// In a project's folder, `Main.py.txt` is main.py unless the real one is there too.
function mainNameOf(path: string, entries: readonly Entry[], folder: string): string {
  const main = /^main\.(ts|py)(?=(\.txt)?$)/i.exec(path)?.[0].toLowerCase();
  return main && !entries.some((entry) => entry.path === folder + main) ? main : path;
}

function isCode({ path }: Entry): boolean {
  return KINDS["main.ts"].test(path) || KINDS["main.py"].test(path);
}

// With no pxt.json, main.ts may have other TypeScript beside it, and Python the modules that it
// imports. Otherwise a file is a program.
function looseCode(code: readonly Entry[]): Found | undefined {
  const programs = code.length === 1 ? code : code.filter(({ path }) => !NOT_A_PROGRAM.test(path));
  const candidates = shallowest(programs);
  checkSize(candidates, OPEN_LIMITS.projectBytes);
  const files: Record<string, string> = {};
  const ownNames: Record<string, string> = {};
  const imported = importedAmong(candidates.filter(({ path }) => KINDS["main.py"].test(path)));
  for (const main of ["main.ts", "main.py"] as const) {
    const ofKind = candidates.filter((one) => KINDS[main].test(one.path) && !imported.has(one));
    const mains = ofKind.filter(({ path }) => /^main\b/i.test(nameIn(path)));
    const chosen = mains.length > 0 ? mains : ofKind;
    const text = onlyOne(chosen, textOf);
    if (!chosen[0] || !text.trim() || text.includes("\0")) continue;
    files[main] = text;
    ownNames[main] = nameIn(chosen[0].path);
    for (const other of ofKind.filter((entry) => !chosen.includes(entry))) {
      if (other.path.endsWith(".ts")) files[nameIn(other.path)] = textOf(other);
    }
  }
  const modules = Object.fromEntries(
    [...imported].map(([one, name]) => [`${name}.py`, textOf(one)]),
  );
  return Object.keys(files).length > 0 ? { files, ownNames, modules } : undefined;
}

/** The Python files that another imports, each with its name as a module. */
function importedAmong(pythons: readonly Entry[]): Map<Entry, string> {
  const nameOf = ({ path }: Entry): string => nameIn(path).replace(KINDS["main.py"], "").trim();
  const wanted = new Set(
    pythons.length > 1 ? pythons.flatMap((one) => importsOf(textOf(one))) : [],
  );
  const modules = pythons.filter(
    (one) => wanted.has(nameOf(one)) && !NEVER_A_MODULE.test(nameOf(one)),
  );
  return new Map(modules.map((one) => [one, nameOf(one)]));
}

// Code that was pasted into Notepad and saved as a .txt.
function unnamedCode(entry: Entry | undefined): Sources {
  if (entry && /(\.txt|^[^.]*)$/i.test(nameIn(entry.path))) {
    const text = textOf(entry);
    const main = PYTHON.test(text) ? "main.py" : MAKECODE_CALL.test(text) && "main.ts";
    if (main) return { files: { [main]: text }, ownNames: { [main]: nameIn(entry.path) } };
  }
  throw new OpenError({ reason: "nothingFound" });
}
