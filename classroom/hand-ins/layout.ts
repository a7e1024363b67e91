// Shares files out among students, by the rules in docs/marking.md.

import { baseName } from "../../common/input-files";
import { couldBeHandIn, hasProgram, projectAmong } from "./entry-kinds";
import { isKind, isReadme, README } from "./file-kinds";
import { groupBy, pathsOf, sharedFolder, type Entry } from "./file-tree";
import { freeName, isCommonName, withoutDownloadNumber } from "./names";
import { asOneHandIn, isOneHandIn } from "./one-hand-in";
import { fromPlatforms, repositoryPrefix } from "./platforms";
import { together, type Known, type Pile, type Sorted } from "./sorting";

/** What the teacher gave: a class, or the files of one student, within any folders. */
export function sortGiven(
  entries: readonly Entry[],
  known: Known,
  above: readonly Entry[] = [],
): Sorted {
  const { piles, rest } = fromPlatforms(entries, known);
  if (piles.length > 0) return together({ piles, strays: [] }, sortClass(rest, known));

  const [only, ...others] = entries.filter((entry) => couldBeHandIn(entry, known));
  const isWrapper = only && others.length === 0 && only.children.length > 0;
  if (isWrapper) return sortWrapper(only, entries, known, above);
  if (!only || (others.length > 0 ? !isOneHandIn(entries, known) : only.isFolder)) {
    // A folder that is given alone and empty is a wrong call, and no student.
    return only && others.length > 0 ? sortClass(entries, known) : asStrays(entries);
  }
  const isOwn = (entry: Entry): boolean =>
    hasProgram(entry, known) ||
    entry.fullName === "pxt.json" ||
    !isKind(entry.path, "table") ||
    projectAmong(entries, known).includes(entry);
  const pile = asOneHandIn(entries.filter(isOwn), above, known);
  return { piles: [pile], strays: pathsOf(entries.filter((entry) => !isOwn(entry))) };
}

/** A folder with no other work beside it is entered. If it is one student's, so is a Readme beside it. */
function sortWrapper(
  folder: Entry,
  entries: readonly Entry[],
  known: Known,
  above: readonly Entry[],
): Sorted {
  const inside = sortGiven(folder.children, known, [folder, ...above]);
  const beside = entries.filter((entry) => entry !== folder);
  const [pile, ...others] = inside.piles;
  const isOne = pile && others.length === 0 && pile.namedBy !== "platform";
  if (!isOne || pile.paths.some(isReadme)) return together(inside, asStrays(beside));
  const readmes = beside.filter(({ path }) => isReadme(path));
  const piles = [{ ...pile, paths: [...pile.paths, ...pathsOf(readmes)] }];
  return together({ ...inside, piles }, asStrays(beside.filter((one) => !readmes.includes(one))));
}

/**
 * Each entry is one student's. So are entries that bear exactly the same name, but the teacher is
 * asked: no list of words can tell a student's name from a title that two of them chose.
 */
export function sortClass(entries: readonly Entry[], known: Known): Sorted {
  const project = projectAmong(entries, known);
  const isWork = (entry: Entry): boolean => project.includes(entry) || couldBeHandIn(entry, known);
  const shares = groupBy(entries.filter(isWork), (entry) => {
    if (project.includes(entry)) return project;
    return isCommonName(entry.name) ? entry : withoutDownloadNumber(entry.name);
  });
  const strays: Entry[] = [];
  const readmes = groupBy(
    entries.filter((entry) => !isWork(entry)),
    (entry) => {
      const owner = isReadme(entry.path) ? signatureOn(entry) : "";
      if (!shares.has(owner)) strays.push(entry);
      return owner;
    },
  );
  const prefix = repositoryPrefix(entries.filter((entry) => entry.isFolder && isWork(entry)));
  const piles = [...shares].map(([key, share]): Pile => {
    const [head] = share;
    const name = typeof key === "string" ? key : key === project ? "main" : head.name;
    const own = [...share, ...((typeof key === "string" && readmes.get(key)) || [])];
    return {
      name,
      student: head.isFolder && name.startsWith(prefix) ? name.slice(prefix.length) : name,
      namedBy: head.isFolder ? "folder" : "file",
      paths: pathsOf(own),
      isUnsure: key !== project && own.length > 1,
    };
  });
  return { piles, strays: pathsOf(strays) };
}

/** "Ada", for "Ada - Readme.txt" as for "README_Ada.md". */
function signatureOn({ name }: Entry): string {
  return name.replace(README, "").replace(/^[\s._-]+|[\s._-]+$/g, "");
}

function asStrays(entries: readonly Entry[]): Sorted {
  return { piles: [], strays: pathsOf(entries) };
}

/** The piles, with namesakes told apart: by their number, file or folder, or else counted. */
export function withDistinctNames(piles: readonly Pile[], others: readonly Pile[] = []): Pile[] {
  const namesakes = groupBy(piles, ({ student }) => student);
  const names = new Set(others.map(({ name }) => name));
  const students = new Set(others.map(({ student }) => student));
  return piles.map((pile) => {
    const same = namesakes.get(pile.student) ?? [];
    const way = WAYS_APART.find((one) => new Set(same.map(one)).size === same.length);
    const apart = way?.(pile) ?? pile.student;
    const student = freeName(apart, students);
    const name = freeName(pile.name === pile.student ? apart : pile.name, names);
    students.add(student);
    names.add(name);
    return { ...pile, name, student };
  });
}

const WAYS_APART: readonly ((pile: Pile) => string)[] = [
  ({ student }) => student,
  ({ name, moodle }) => (moodle ? `${moodle.name}_${moodle.id}` : name),
  (pile) => `${pile.student} (${classOf(pile)})`,
  ({ student, namedBy, paths }) => (namedBy === "file" ? baseName(paths[0] ?? "") : student),
];

/** The name of the folder in which a pile lies. */
function classOf({ name, paths, teams }: Pile): string {
  const folders = (teams?.folder ?? sharedFolder(paths)).split("/");
  const own = folders.findLastIndex((folder) => folder.replace(/\.zip$/i, "") === name);
  return (folders.at(own > 0 ? own - 1 : -2) ?? "").replace(/\.zip$/i, "");
}
