// Tells a class from a group and from one student, by what each folder holds.

import { isZipName } from "../../common/input-files";
import { isProjectFile, isReadme, programKind } from "./file-kinds";
import { hasProgram, type Entry } from "./file-tree";
import { isMoodleName, shareOut, type Share } from "./students";
import { isVersionName, withoutVersion } from "./versions";

/** A folder within a class is one student's, unless it holds this many programs: then it is a group. */
const PROGRAMS_IN_A_GROUP = 5;

/** The words that people name a program or its folder with, when they do not use their own name. */
const IMPERSONAL =
  /^microbit-|^([^\p{L}]|game|jeu|de|m[eé]mo(ry|ire)|main|binary|projec?t|program(me)?|code|src|work)*$/iu;

/** Teams keeps what students have handed in here, beside what they are still working on. */
const SUBMITTED = /^submitted files$/i;

interface Sorted {
  readonly shares: readonly Share[];
  readonly strays: readonly Entry[];
}

/** What the teacher named or dropped: a class, several classes, or the files of one student. */
export function sortGiven(given: readonly Entry[]): Sorted {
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

/** Each folder is counted once, or deep folders would take for ever. */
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
