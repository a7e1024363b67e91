// Which of the files and folders that lie side by side in a class belong to one student.

import { fold } from "../../common/vocabulary";
import { isReadme, programKind, README, type ProgramKind } from "./file-kinds";
import { groupBy, hasProgram, type Entry } from "./file-tree";

/** Moodle puts this before all that a student hands in: "Ada Lovelace_4021_assignsubmission_file". */
const MOODLE = /^(.*?)(_\d+)?_assignsubmission_[a-z]+(?:_|$)/;

/** The word "main", as it is found in a name. */
export const MAIN = /(?<!\p{L})main(?!\p{L})/iu;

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
  const byName = new Map<string, typeof shares>();
  for (const entry of others.toSorted((a, b) => orderOf(a) - orderOf(b))) {
    const [owner, rival] = byName.get(ownerOf(entry) ?? "") ?? [];
    if (owner && !rival && !hasKindOf(entry, owner)) {
      owner.push(entry);
    } else if (entry.isFolder || hasProgram(entry)) {
      const share: [Entry] = [entry];
      shares.push(share);
      for (const name of namesOf(entry))
        byName.set(name, [...(byName.get(name) ?? []).slice(0, 1), share]);
    } else {
      strays.push(entry);
    }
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

function hasKindOf(entry: Entry, share: Share): boolean {
  const kind = companionKind(entry);
  const files = share.flatMap((one) => one.files);
  return kind !== undefined && files.some(({ path }) => programKind(path) === kind);
}

/** The name that a file bears, if it is of a kind that goes with someone's program. */
function ownerOf(entry: Entry): string | undefined {
  if (entry.isFolder || (hasProgram(entry) && !companionKind(entry))) return undefined;
  const rest = wordsOf(entry.name.replace(isReadme(entry.path) ? README : MAIN, ""));
  // In "Readme (2)", the number tells the order of arrival, which need not be that of "game (2)".
  return /\p{L}|\d{3}/u.test(rest) ? rest : wordsOf(entry.name);
}

/** The names by which other files can join this one. */
function namesOf({ name }: Entry): Set<string> {
  // Classroom puts " - " between a student's name and the name of a file that it copied for them.
  const names = [name, ...name.split(" - "), name.replace(/^microbit-/, "")];
  return new Set(names.map(wordsOf).filter(Boolean));
}

function wordsOf(name: string): string {
  return fold(name)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}
