// The exports of school platforms, known by their shape and so in any language.

import { couldBeHandIn, hasProgram } from "./entry-kinds";
import { groupBy, pathsOf, type Entry } from "./file-tree";
import { stampOn } from "./names";
import type { Known, Pile } from "./sorting";

/** A word and a number: "Version 2". */
const NUMBERED = /^([\p{L}\p{M}]+) ?\d+$/u;

/** The students that a platform names among some entries, and the entries that are left. */
export interface FromPlatform {
  readonly piles: readonly Pile[];
  readonly rest: readonly Entry[];
}

/** The work from Moodle, Canvas or Teams among these entries, also where exports lie side by side. */
export function fromPlatforms(entries: readonly Entry[], known: Known): FromPlatform {
  const stamped = entries.filter(({ fullName }) => stampOn(fullName));
  const others = entries.filter(({ fullName }) => !stampOn(fullName));
  const teams = fromTeams(others, known);
  const piles = [...fromStamps(stamped, known), ...teams.piles];
  const rest = teams.rest.flatMap((entry) => {
    const inside = entry.isFolder ? fromPlatforms(entry.children, known) : undefined;
    // One student's own folder may hold a file that came from a platform.
    if (!inside || inside.piles.length < 2) return entry;
    piles.push(...inside.piles);
    return inside.rest;
  });
  return { piles, rest };
}

function fromStamps(entries: readonly Entry[], known: Known): Pile[] {
  const stamped = entries.flatMap((entry) => {
    const stamp = stampOn(entry.fullName);
    return stamp ? { entry, ...stamp } : [];
  });
  const byStudent = groupBy(stamped, ({ student, id }) => `${student}/${id}`);
  return [...byStudent.values()].map((group): Pile => {
    const head = group.find(({ entry }) => hasProgram(entry, known)) ?? group[0];
    const { platform, student, id, entry } = head;
    const paths = group.flatMap((one) => one.entry.paths);
    const pile = { student: student || entry.name, namedBy: "platform", paths } as const;
    if (platform === "canvas") return { ...pile, name: `${student}_${id}` };
    return { ...pile, name: entry.name, moodle: { name: student, id } };
  });
}

/** Teams has STUDENT/ASSIGNMENT/Version N in one folder, and drafts in STUDENT/ASSIGNMENT beside it. */
function fromTeams(entries: readonly Entry[], known: Known): FromPlatform {
  const candidates = entries.filter((entry) => couldBeHandIn(entry, known));
  for (const submitted of candidates) {
    const version = versionWordOf(submitted.children);
    if (version === undefined) continue;
    const working = candidates.find((other) => holdsDrafts(other, submitted));
    if (submitted.children.length < 2 && !working && candidates.length > 1) continue;
    const rest = entries.filter((entry) => entry !== submitted && entry !== working);
    return {
      piles: teamsPiles(foldersIn([submitted]), working ? foldersIn([working]) : [], version),
      rest: [...rest, ...filesIn(working ? [submitted, working] : [submitted])],
    };
  }
  const students = candidates.filter(({ isFolder }) => isFolder);
  const version = students.length === candidates.length ? versionWordOf(students) : undefined;
  if (version === undefined) return { piles: [], rest: entries };
  const rest = entries.filter((entry) => !students.includes(entry));
  return { piles: teamsPiles(students, [], version), rest };
}

/** The word for "Version", if these are students' folders in Teams. */
function versionWordOf(students: readonly Entry[]): string | undefined {
  if (filesIn(students).length > 0) return undefined;
  const assignments = foldersIn(students).filter(({ children }) => children.length > 0);
  const versioned = assignments.filter((assignment) => wordOf(assignment) !== undefined);
  const [word, ...others] = new Set(versioned.map(wordOf));
  // With versions further down, these numbered folders are assignments, such as "Lesson 2".
  const isTooHigh = foldersIn(versioned).some((folder) => wordOf(folder) !== undefined);
  const isMost = 2 * versioned.length >= assignments.length;
  return isMost && others.length === 0 && !isTooHigh ? word : undefined;
}

/** The word that all the entries of a folder have, if each is a folder with that word and a number. */
function wordOf({ children }: Entry): string | undefined {
  const words = children.map((child) => (child.isFolder ? NUMBERED.exec(child.fullName) : null));
  return new Set(words.map((found) => found?.[1])).size === 1 ? words[0]?.[1] : undefined;
}

/** Drafts have no versions, and are of the same students or the same assignments. */
function holdsDrafts(folder: Entry, submitted: Entry): boolean {
  if (!folder.isFolder || versionWordOf(folder.children) !== undefined) return false;
  const namesIn = (top: Entry): string[] =>
    [...foldersIn([top]), ...foldersIn(top.children)].map(({ name }) => name);
  const known = new Set(namesIn(submitted));
  return filesIn(folder.children).length === 0 && namesIn(folder).some((name) => known.has(name));
}

function teamsPiles(
  students: readonly Entry[],
  working: readonly Entry[],
  version: string,
): Pile[] {
  return [...groupBy([...students, ...working], ({ fullName }) => fullName).values()].map((own) => {
    const [{ name, path: folder }] = own;
    const drafts = pathsOf(own.filter((entry) => working.includes(entry)));
    const paths = pathsOf(own.filter((entry) => !working.includes(entry)));
    return { name, student: name, namedBy: "platform", paths, teams: { folder, version, drafts } };
  });
}

/** What GitHub Classroom puts before each student's login in the names of these repositories. */
export function repositoryPrefix(folders: readonly Entry[]): string {
  const isRepository = ({ name, children }: Entry): boolean =>
    /^[\w.-]+$/.test(name) &&
    children.some(({ fullName }) => ["README.md", "pxt.json", ".github"].includes(fullName));
  if (folders.length < 2 || !folders.every(isRepository)) return "";
  let prefix = /^[a-z\d_-]+-(?=.)/.exec(folders[0]?.name ?? "")?.[0] ?? "";
  const isShared = (): boolean =>
    folders.every(({ name }) => name.startsWith(prefix) && name !== prefix);
  while (!isShared()) prefix = prefix.replace(/[^-]*-$/, "");
  return prefix;
}

function foldersIn(folders: readonly Entry[]): Entry[] {
  return folders.flatMap(({ children }) => children.filter(({ isFolder }) => isFolder));
}

function filesIn(folders: readonly Entry[]): Entry[] {
  return folders.flatMap(({ children }) => children.filter(({ isFolder }) => !isFolder));
}
