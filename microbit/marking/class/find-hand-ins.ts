// Finds the hand-ins among a teacher's files.

import {
  baseName,
  compareNames,
  isZipName,
  readAtMost,
  type InputFile,
} from "../../../games/core/input-files";
import { decodeText } from "../../../games/core/text";
import { isInstalled, isProjectFile, isReadme, programKind } from "./file-kinds";
import { entriesOf, groupBy, hasProgram, type Entry } from "./file-tree";
import { isMoodleName, shareOut, studentIn, type Share } from "./students";
import { chooseVersion, isVersionName, withoutVersion } from "./versions";

/** The most hand-ins that are marked at once. */
export const MAX_HAND_INS = 1000;

/** A folder within a class is one student's, unless it holds this many programs: then it is a group. */
const PROGRAMS_IN_A_GROUP = 5;

/** A text file holds a program if it has a call to MakeCode, or a line of a hex. */
const PASTED = { line: /^[ \t]*(basic|input)\.\w+\(|^:[\dA-F]{42}/m, megabytes: 5 };

/** The words that people name a program or its folder with, when they do not use their own name. */
const IMPERSONAL =
  /^microbit-|^([^\p{L}]|game|jeu|de|m[eé]mo(ry|ire)|main|binary|projec?t|program(me)?|code|src|work)*$/iu;

/** Teams keeps what students have handed in here, beside what they are still working on. */
const SUBMITTED = /^submitted files$/i;

/** What one student handed in. */
export interface HandIn {
  /** That of its file or folder, without the extension. No two hand-ins have the same. */
  readonly name: string;
  /** The name without what Moodle adds, unless another student then has the same. */
  readonly student: string;
  readonly files: readonly InputFile[];
  /** The paths of the student's other versions. */
  readonly setAside: readonly string[];
}

/** Every file that was given is in a hand-in, or is a stray. */
export interface Found {
  /** In the order of the students' names. */
  readonly handIns: readonly HandIn[];
  /** The paths of the files that are no student's. */
  readonly strays: readonly string[];
}

interface Sorted {
  readonly shares: readonly Share[];
  readonly strays: readonly Entry[];
}

/** The hand-ins among files whose zips are unpacked. A single project is one hand-in. */
export async function findHandIns(files: readonly InputFile[]): Promise<Found> {
  const sorted = sortGiven(entriesOf(files.filter(({ path }) => !isInstalled(path))));
  const pasted: Entry[] = [];
  for (const entry of sorted.strays) if (await isPastedCode(entry)) pasted.push(entry);
  const shares = [...sorted.shares, ...pasted.map((entry): Share => [entry])];
  const strays = sorted.strays.filter((entry) => !pasted.includes(entry));
  const names = distinctNames(shares.map(([first]) => first));
  const namesakes = groupBy(names, studentIn);
  const handIns = shares.map((share, i): HandIn => {
    const name = names[i] ?? "";
    const { files, setAside } = chooseVersion(share.flatMap((entry) => entry.files));
    const isShared = namesakes.get(studentIn(name))?.length !== 1;
    const student = isShared ? name.replace(/_assignsubmission_.*/, "") : studentIn(name);
    return { name, student, files, setAside: setAside.map(({ path }) => path) };
  });
  return {
    handIns: handIns.toSorted((a, b) => compareNames(a.student, b.student)),
    strays: strays.flatMap((entry) => entry.files.map(({ path }) => path)),
  };
}

/** A name that none of these has: itself, or with "(2)", "(3)" and so on after it. */
export function freeName(name: string, taken: ReadonlySet<string>): string {
  let free = name;
  for (let count = 2; taken.has(free); count++) free = `${name} (${count})`;
  return free;
}

/** Code that a student pasted into Notepad is the one thing that a name does not tell. */
async function isPastedCode({ isFolder, path, files: [file] }: Entry): Promise<boolean> {
  if (isFolder || !file || isReadme(path) || !/(\.txt|\/[^./]*)$/i.test(path)) return false;
  const bytes = await readAtMost(file, PASTED.megabytes);
  return bytes.ok && PASTED.line.test(decodeText(bytes.value));
}

/** What the teacher named or dropped: a class, several classes, or the files of one student. */
function sortGiven(given: readonly Entry[]): Sorted {
  const [first, ...rest] = given;
  if (!first) return { shares: [], strays: [] };
  if (rest.length === 0) return first.isFolder ? sortFolder(first) : alone(first);
  if (!given.some(({ isFolder }) => isFolder) && isOneProject(given)) {
    const named = given.find((entry) => hasProgram(entry) && !isProjectFile(entry.path));
    const head = named ?? given.find(hasProgram) ?? first;
    return { shares: [[head, ...given.filter((entry) => entry !== head)]], strays: [] };
  }
  return sortClass(given, 2);
}

/** A folder that was given by itself. */
function sortFolder(folder: Entry): Sorted {
  const { children } = folder;
  const [only] = children;
  if (!only) return { shares: [], strays: [] };
  if (isOneStudent(folder)) return alone(folder);
  const [holder, ...others] = children.filter(hasProgram);
  if (holder?.isFolder && others.length === 0 && isClass(holder, folder)) {
    return withStrays(
      sortFolder(holder),
      children.filter((entry) => entry !== holder),
    );
  }
  // "ada.zip/game" and "ada/microbit-game.hex" are Ada's, where "class/ada.hex" is a class of one.
  const isZip = isZipName(folder.fullName) && !isMoodleName(only.name);
  const isUnsigned = children.length === 1 && (isZip || /^(microbit-|binary$)/i.test(only.name));
  return isUnsigned ? alone(folder) : sortClass(children, PROGRAMS_IN_A_GROUP);
}

/**
 * Whether the one folder in `parent` is a class. With a single program, names decide:
 * "6B.zip/6B/ada.hex" is a class of one, and "ada.zip/ada/game.hex" is not.
 */
function isClass(folder: Entry, parent: Entry): boolean {
  if (countPrograms(folder) > 1 || SUBMITTED.test(folder.name)) return true;
  const names = folder.children.filter(hasProgram).map(({ name }) => withoutVersion(name));
  return folder.name === parent.name
    ? !names.every((name) => IMPERSONAL.test(name))
    : names.some(isMoodleName);
}

/** Students side by side. A folder with `groupSize` programs or more is a class of its own. */
function sortClass(entries: readonly Entry[], groupSize: number): Sorted {
  const submitted = entries.find(({ name }) => SUBMITTED.test(name));
  if (submitted) {
    return withStrays(
      sortFolder(submitted),
      entries.filter((entry) => entry !== submitted),
    );
  }
  const groups = entries.filter((entry) => entry.isFolder && countPrograms(entry) >= groupSize);
  const parts = [
    shareOut(entries.filter((entry) => !groups.includes(entry))),
    ...groups.map(sortFolder),
  ];
  return {
    shares: parts.flatMap(({ shares }) => shares),
    strays: parts.flatMap(({ strays }) => strays),
  };
}

/** A folder that Moodle made, a project, or versions that lie in folders or beside one Readme. */
function isOneStudent({ name, children }: Entry): boolean {
  if (isMoodleName(name) || isOneProject(children)) return true;
  const isTied = children.some(({ isFolder, path }) => isFolder || isReadme(path));
  return isTied && areVersions(children);
}

/** Versions of one program have one name, once "v2" and "final" are taken from it. */
function areVersions(entries: readonly Entry[]): boolean {
  const names = entries.filter(hasProgram).map(({ name }) => name);
  if (names.length > 0 && names.every(isVersionName)) return true;
  return new Set(names.map(withoutVersion)).size === 1 && new Set(names).size > 1;
}

/** One program with its Readme or its main.py, or a project as MakeCode keeps it on a disk. */
function isOneProject(entries: readonly Entry[]): boolean {
  const files = entries.filter(({ isFolder }) => !isFolder);
  if (files.some(({ fullName }) => fullName === "pxt.json")) return true;
  const mains = files.filter(({ path }) => isProjectFile(path));
  const others = entries.filter((entry) => hasProgram(entry) && !mains.includes(entry));
  const count = countAmong(others);
  const hasReadme = files.some(({ path }) => isReadme(path));
  if (mains.length > 0) {
    // With nothing else to go by, main.ts and ada.ts are two programs.
    const kinds = mains.map(({ path }) => programKind(path));
    return (
      count <= 1 && (hasReadme || !others.some(({ path }) => kinds.includes(programKind(path))))
    );
  }
  const isBeside = !others.some(({ isFolder }) => isFolder) || entries.length === files.length + 1;
  return count === 1 && isBeside && hasReadme;
}

const counts = new WeakMap<Entry, number>();

/** How many different programs an entry holds. */
function countPrograms(entry: Entry): number {
  if (!entry.isFolder || !hasProgram(entry)) return Number(hasProgram(entry));
  const isOne = (): boolean => isOneStudent(entry) || areVersions(entry.children);
  const count = counts.get(entry) ?? (isOne() ? 1 : countAmong(entry.children));
  counts.set(entry, count);
  return count;
}

function countAmong(entries: readonly Entry[]): number {
  return shareOut(entries).shares.reduce((sum, [first]) => sum + countPrograms(first), 0);
}

function alone(entry: Entry): Sorted {
  return { shares: [[entry]], strays: [] };
}

function withStrays({ shares, strays }: Sorted, more: readonly Entry[]): Sorted {
  return { shares, strays: [...strays, ...more] };
}

/** Namesakes from different folders go by their folders too. Those left are numbered. */
function distinctNames(entries: readonly Entry[]): string[] {
  const parentOf = ({ path }: Entry): string => baseName(path.replace(/\/?[^/]*\/?$/, ""));
  const namesakes = groupBy(entries, ({ name }) => name);
  const apart = new Set(
    [...namesakes].flatMap(([name, same]) => (new Set(same.map(parentOf)).size > 1 ? name : [])),
  );
  const taken = new Set<string>();
  return entries.map((entry) => {
    const parent = apart.has(entry.name) ? parentOf(entry).replace(/\.zip$/i, "") : "";
    const name = freeName(parent ? `${entry.name} (${parent})` : entry.name, taken);
    taken.add(name);
    return name;
  });
}
