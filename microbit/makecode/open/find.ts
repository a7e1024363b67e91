// Finds the one program among the files that someone handed in.
import { dequal } from "dequal";
import { decodeText } from "../../../common/text";
import { bundledExtension } from "../compile/makecode";
import { parseConfig } from "../config";
import { OPEN_LIMITS } from "../limits";
import { OpenError } from "../problems";
import { bytesOf, checkCount, checkSize, nameIn, unzipped, type Entry } from "./entries";
import { savedProject } from "./saved";
import { plainText, type Sources } from "./sources";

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
const ZIPS_WITHIN_ZIPS = 2;
const NAMES_SHOWN = 5;

/**
 * The program among these files: a project's folder if there is one, or else a saved project,
 * code on its own, or whichever of those is in a zip. Throws an OpenError if there is not just one.
 */
export async function findSources(entries: readonly Entry[], zipDepth = 0): Promise<Sources> {
  const own = entries.filter(({ path }) => !NOT_THE_AUTHORS.test(path));
  const named = (kind: RegExp): Entry[] => own.filter(({ path }) => kind.test(path));
  // A file on its own goes by what is in it, whatever it is called.
  const alone = own.length === 1 ? own : undefined;

  const configs = shallowest(named(/(^|\/)pxt\.json$/));
  if (configs.length > 0) return onlyOne(configs, (config) => folderProject(config, entries));

  const code = (): Sources | undefined => looseCode(own.filter(isCode));
  const saved = alone ?? shallowest(named(KINDS.saved));
  checkSize(saved, OPEN_LIMITS.unpackedBytes);
  let found: Sources | undefined;
  try {
    found = onlyOne(saved, (entry) => savedProject(bytesOf(entry), nameIn(entry.path)));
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
function onlyOne<Found>(entries: readonly Entry[], open: (entry: Entry) => Found): Found {
  const [first, ...others] = entries;
  const found = (first && open(first)) as Found;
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

// With no pxt.json, main.ts may have other TypeScript beside it. Otherwise a file is a program.
function looseCode(code: readonly Entry[]): Sources | undefined {
  const programs = code.length === 1 ? code : code.filter(({ path }) => !NOT_A_PROGRAM.test(path));
  const candidates = shallowest(programs);
  checkSize(candidates, OPEN_LIMITS.projectBytes);
  const files: Record<string, string> = {};
  const ownNames: Record<string, string> = {};
  for (const main of ["main.ts", "main.py"] as const) {
    const ofKind = candidates.filter(({ path }) => KINDS[main].test(path));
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
  return Object.keys(files).length > 0 ? { files, ownNames } : undefined;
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
