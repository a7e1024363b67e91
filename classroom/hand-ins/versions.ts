// A student may hand in several versions. Names alone decide which one is marked: dates change
// when files are copied, and the same files must always get the same mark.

import { baseName, compareNames, type InputFile } from "../../common/input-files";
import { isProjectFile, plainName, programKind } from "./file-kinds";
import { folderOf, groupBy, sharedFolder } from "./file-tree";

/** Teams makes such a folder each time that a student hands in. */
const VERSION_FOLDER = /\/(?:version|v) ?(\d+)\//i;
const EARLIER = /(?<!\p{L})(old|ancien(ne)?|backup|draft|brouillon|test|essai|built)(?!\p{L})/iu;
/** MakeCode names a download after its project, and many a finished project is still called "test". */
const CALLED_TEST = /\/(microbit-)?(test|essai)(?!\p{L})[^/]*$/iu;
const LATEST = /(?<!\p{L})(finale?|last|latest|derni[eè]re?|new|nouveau|nouvelle)(?!\p{L})/iu;

interface Choice {
  readonly files: readonly InputFile[];
  readonly setAside: readonly InputFile[];
}

/** Whether a name only tells one version from another, as "v2" or "old" do. */
export function isVersionName(name: string): boolean {
  return /^[\s_-]*$/.test(withoutVersion(name)) && /\p{L}/u.test(name);
}

/** A name without what marks its version: "game" for "game v2" and for "game-final". */
export function withoutVersion(name: string): string {
  const number = /(?<!\p{L})(version|v) ?\d+/iu;
  return name
    .replace(EARLIER, "")
    .replace(LATEST, "")
    .replace(number, "")
    .replace(/[\s_-]+$/, "");
}

/** One student's files, parted into those to mark and those of other versions. */
export function chooseVersion(files: readonly InputFile[]): Choice {
  // The names of the class and of the student say nothing about versions.
  const folder = sharedFolder(files);
  const within = files.map((file) => ({ ...file, path: `/${file.path.slice(folder.length)}` }));
  const inFull = (file: InputFile): InputFile => ({ ...file, path: folder + file.path.slice(1) });
  const choice = choose(within);
  return { files: choice.files.map(inFull), setAside: choice.setAside.map(inFull) };
}

function choose(all: readonly InputFile[]): Choice {
  const paths = new Set(all.map(({ path }) => path));
  const programs = all.filter(({ path }) => isCandidate(path, paths));
  const latest = Math.max(...programs.map(({ path }) => versionOf(path) ?? 0));
  const isCurrent = ({ path }: InputFile): boolean => (versionOf(path) ?? latest) >= latest;
  const chosen = bestOfEachKind(programs.filter(isCurrent));
  const others = new Set(programs.filter((file) => !chosen.includes(file)));
  const otherFolders = new Set([...others].map(({ path }) => folderOf(path)));
  for (const { path } of chosen) otherFolders.delete(folderOf(path));

  const isKept = (file: InputFile): boolean => {
    const isPart = isProjectFile(file.path) || programKind(file.path) !== undefined;
    const isOfOtherProject = isPart && otherFolders.has(folderOf(file.path));
    return isCurrent(file) && !others.has(file) && !isOfOtherProject;
  };
  return { files: all.filter(isKept), setAside: all.filter((file) => !isKept(file)) };
}

/** A hex and its Python are both marked, unless the name of one says that it is out of date. */
function bestOfEachKind(programs: readonly InputFile[]): InputFile[] {
  const byKind = groupBy(programs, ({ path }) => programKind(path));
  // An archive that is still shut matters only where it is all that there is.
  if (byKind.size > 1) byKind.delete("archive");
  const best = [...byKind.values()].flatMap((rivals) => rivals.toSorted(byPreference).slice(0, 1));
  const upToDate = best.filter(
    (file) =>
      rankOf(file) >= 0 || (programKind(file.path) === "saved" && CALLED_TEST.test(file.path)),
  );
  return upToDate.length > 0 ? upToDate : best;
}

/** Beside a pxt.json or a main.ts, other TypeScript is a part of the same program. */
function isCandidate(path: string, paths: ReadonlySet<string>): boolean {
  const kind = programKind(path);
  if (kind !== "typescript" || /^main(?![a-z])/i.test(baseName(path))) return kind !== undefined;
  const isBeside = (name: string): boolean => paths.has(folderOf(path) + name);
  return !isBeside("pxt.json") && (!isBeside("main.ts") || EARLIER.test(baseName(path)));
}

function versionOf(path: string): number | undefined {
  const digits = VERSION_FOLDER.exec(path)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function rankOf({ path }: InputFile): number {
  return Number(LATEST.test(path)) - Number(EARLIER.test(path));
}

/** "final" before a plain name before "old"; then main.py before others; then "v10" before "v2". */
function byPreference(a: InputFile, b: InputFile): number {
  const stem = ({ path }: InputFile): string => folderOf(path) + plainName(baseName(path), false);
  return (
    rankOf(b) - rankOf(a) ||
    Number(isProjectFile(b.path)) - Number(isProjectFile(a.path)) ||
    compareNames(stem(b), stem(a))
  );
}
