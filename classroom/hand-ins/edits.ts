// What a teacher can change in a sorting. Each gives a new one, in which no file is lost.
// A pile is named by its `name`, which none of them changes.

import { withoutDirection } from "../../common/typography";
import { fold } from "../../common/vocabulary";
import { couldBeHandIn } from "./entry-kinds";
import { formOf } from "./file-kinds";
import { entriesOf, pathsOf, sharedFolder, type Entry } from "./file-tree";
import { sortClass, sortGiven, withDistinctNames } from "./layout";
import { freeName } from "./names";
import { settle, teamsAssignments } from "./settle";
import type { Pile, Sorted, Sorting } from "./sorting";

/** Gives a pile's student another name. One that another student has gets a number. */
export function rename(sorting: Sorting, name: string, student: string): Sorting {
  const taken = sorting.piles.flatMap((pile) => (pile.name === name ? [] : pile.student));
  const plain = withoutDirection(student).trim() || name;
  return changed(sorting, name, () => ({ student: freeName(plain, new Set(taken)) }));
}

/** Adds the files of one pile to another, and removes it. */
export function merge(sorting: Sorting, name: string, into: string): Sorting {
  const from = pileNamed(sorting, name);
  if (!from || name === into || !pileNamed(sorting, into)) return sorting;
  const piles = sorting.piles.filter((pile) => pile !== from);
  const strays = [...sorting.strays, ...(from.teams?.drafts ?? [])];
  return changed({ ...sorting, piles, strays }, into, ({ paths, moodle }) => {
    return { paths: [...paths, ...from.paths], moodle: moodle ?? from.moodle, isUnsure: false };
  });
}

/** Takes a pile for a class of its own, or else each of its entries for another student's. */
export function split(sorting: Sorting, name: string): Sorting {
  const pile = pileNamed(sorting, name);
  if (!pile) return sorting;
  const entries = entriesOf(pile.paths, sharedFolder(pile.paths));
  const ways = [sortGiven(entries, sorting), sortClass(entries, sorting), apart(entries, sorting)];
  const parts = ways.find(({ piles }) => piles.length > 1);
  if (!parts) return sorting;
  const others = sorting.piles.filter((other) => other !== pile);
  return {
    ...sorting,
    piles: [...others, ...withDistinctNames(parts.piles, others)],
    strays: [...sorting.strays, ...parts.strays, ...(pile.teams?.drafts ?? [])],
  };
}

function apart(entries: readonly Entry[], sorting: Sorting): Sorted {
  const own = entries.filter((entry) => couldBeHandIn(entry, sorting));
  const piles = own.map(({ name, isFolder, paths }): Pile => {
    return { name, student: name, namedBy: isFolder ? "folder" : "file", paths };
  });
  return { piles, strays: pathsOf(entries.filter((entry) => !own.includes(entry))) };
}

/**
 * Gives a file to the pile of this name, which is made if there is none. With no name, it becomes
 * a stray. A student who is left with no file stays in the class.
 */
export function moveFile(sorting: Sorting, path: string, to?: string): Sorting {
  const without = (paths: readonly string[]): string[] => paths.filter((one) => one !== path);
  const piles = sorting.piles.map((pile): Pile => {
    const teams = pile.teams && { ...pile.teams, drafts: without(pile.teams.drafts) };
    return { ...pile, teams, paths: without(pile.paths) };
  });
  const rest = { ...sorting, piles, strays: without(sorting.strays) };
  if (to === undefined) return { ...rest, strays: [...rest.strays, path] };
  if (pileNamed(rest, to)) return changed(rest, to, ({ paths }) => ({ paths: [...paths, path] }));
  const made: Pile = { name: to, student: to, namedBy: "folder", paths: [path] };
  return { ...rest, piles: [...piles, ...withDistinctNames([made], piles)] };
}

/** Has this file marked, in place of the student's other versions and programs. */
export function chooseFile(sorting: Sorting, path: string): Sorting {
  const pile = sorting.piles.find(({ paths }) => paths.includes(path));
  if (!pile) return sorting;
  const isOtherForm = (other: string): boolean => formOf(other, sorting) !== formOf(path, sorting);
  return changed(sorting, pile.name, ({ chosen = [] }) => {
    return { chosen: [...chosen.filter(isOtherForm), path], isUnsure: false };
  });
}

/**
 * Answers with a name that a question offers, for every hand-in that has it, or for one student as
 * "STUDENT/NAME". It may also be a file's path. Undefined if it settles nothing.
 */
export function pick(sorting: Sorting, answer: string): Sorting | undefined {
  const isAnswer = (name: string): boolean => fold(name) === fold(answer);
  const assignments = teamsAssignments(sorting);
  const teamsAssignment = assignments.find((name) => name === answer) ?? assignments.find(isAnswer);
  if (teamsAssignment !== undefined && sorting.teamsAssignment === undefined) {
    return { ...sorting, teamsAssignment };
  }
  const paths = settle(sorting).handIns.flatMap(({ student, choices, files, setAside }) => {
    const choice =
      choices.find(({ name }) => name === answer) ??
      choices.find(({ name }) => isAnswer(name) || isAnswer(`${student}/${name}`));
    return choice?.path ?? [...files, ...setAside].filter((path) => path === answer);
  });
  return paths.length > 0 ? paths.reduce(chooseFile, sorting) : undefined;
}

/** Says that a pile's files are indeed one student's. */
export function confirm(sorting: Sorting, name: string): Sorting {
  return changed(sorting, name, () => ({ isUnsure: false }));
}

function pileNamed({ piles }: Sorting, name: string): Pile | undefined {
  return piles.find((pile) => pile.name === name);
}

function changed(sorting: Sorting, name: string, change: (pile: Pile) => Partial<Pile>): Sorting {
  const piles = sorting.piles.map((pile) =>
    pile.name === name ? { ...pile, ...change(pile) } : pile,
  );
  return { ...sorting, piles };
}
