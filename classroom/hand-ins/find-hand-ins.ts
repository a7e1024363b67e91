// Finds the hand-ins among a teacher's files, and names them.

import { baseName, compareNames, readAtMost, type InputFile } from "../../common/input-files";
import { decodeText } from "../../common/text";
import { isInstalled, isReadme } from "./file-kinds";
import { entriesOf, groupBy, type Entry } from "./file-tree";
import { sortGiven } from "./layout";
import { studentIn, type Share } from "./students";
import { chooseVersion } from "./versions";

/** The most hand-ins that are marked at once. */
export const MAX_HAND_INS = 1000;

/** A text file holds a program if it has a call to MakeCode, or a line of a hex. */
const PASTED = { line: /^[ \t]*(basic|input)\.\w+\(|^:[\dA-F]{42}/m, megabytes: 5 };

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
