// Which of the files and folders that lie side by side in a class belong to one student.

import { fold } from "../../../games/core/vocabulary";
import { isReadme, programKind, README, type ProgramKind } from "./file-kinds";
import { groupBy, hasProgram, type Entry } from "./file-tree";

/** Moodle puts this before all that a student hands in: "Ada Lovelace_4021_assignsubmission_file". */
const MOODLE = /^(.*?)(_\d+)?_assignsubmission_[a-z]+(?:_|$)/;

/** What one student handed in. The first entry gives its name. */
export type Share = readonly [Entry, ...Entry[]];

/** Whether a name is one that Moodle made. */
export function isMoodleName(name: string): boolean {
  return MOODLE.test(name);
}

/** The student's name in a hand-in's: all of it, but for what Moodle adds. */
export function studentIn(name: string): string {
  return MOODLE.exec(name)?.[1] || name;
}

/** The name that a file had before Moodle renamed it. */
export function withoutMoodle(name: string): string {
  return name.replace(MOODLE, "");
}

/** Each folder and each program is a student's. Other files join the one whose name they bear. */
export function shareOut(entries: readonly Entry[]): { shares: Share[]; strays: Entry[] } {
  const fromMoodle = entries.filter(({ name }) => isMoodleName(name));
  const others = entries.filter(({ name }) => !isMoodleName(name));
  const shares: [Entry, ...Entry[]][] = [];
  const strays: Entry[] = [];
  for (const entry of others.toSorted((a, b) => orderOf(a) - orderOf(b))) {
    const isOwn = entry.isFolder || hasProgram(entry);
    const owners = shares.filter((share) => goesWith(entry, share));
    if (owners.length === 1) owners[0]?.push(entry);
    else if (isOwn) shares.push([entry]);
    else strays.push(entry);
  }
  const byStudent = groupBy(fromMoodle, ({ name }) => MOODLE.exec(name)?.slice(1).join(""));
  for (const group of byStudent.values()) {
    const [first, ...rest] = group.toSorted((a, b) => orderOf(a) - orderOf(b));
    if (first) shares.push([first, ...rest]);
  }
  return { shares, strays };
}

/** Whole programs come first, so that their other forms and then Readmes find the one that they go with. */
function orderOf(entry: Entry): number {
  if (!hasProgram(entry)) return 2;
  return companionKind(entry) ? 1 : 0;
}

/** The forms of a program that come beside it: the assignment asks for Python as well. */
function companionKind({ isFolder, path }: Entry): ProgramKind | undefined {
  const kind = isFolder ? undefined : programKind(path);
  return kind === "python" || kind === "blocks" ? kind : undefined;
}

function goesWith(entry: Entry, share: Share): boolean {
  const [first] = share;
  const kind = companionKind(entry);
  if (entry.isFolder || (hasProgram(entry) && !kind)) return false;
  const kinds = (): unknown[] =>
    share.flatMap(({ files }) => files.map(({ path }) => programKind(path)));
  const owner = wordsOf(
    entry.name.replace(isReadme(entry.path) ? README : /(?<!\p{L})main(?!\p{L})/iu, ""),
  );
  // Classroom and Forms put " - " between a student's name and the name of the file.
  const names = [first.name, ...first.name.split(" - "), first.name.replace(/^microbit-/, "")];
  // In "Readme (2)", the number tells the order of arrival, which need not be that of "game (2)".
  const isSigned = /\p{L}|\d{3}/u.test(owner) || entry.name === first.name;
  const isNamesake = isSigned && names.some((name) => wordsOf(name) === owner);
  return isNamesake && !(kind && kinds().includes(kind));
}

function wordsOf(name: string): string {
  return fold(name)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}
