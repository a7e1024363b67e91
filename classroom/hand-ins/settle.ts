// From piles of files to what is marked, what is not, and what the teacher must say.

import { baseName, compareNames } from "../../common/input-files";
import type { Trouble } from "../marking/trouble";
import { formOf, isKind, isOfATool, isReadme } from "./file-kinds";
import { groupBy } from "./file-tree";
import { ownName } from "./names";
import { pickProgram, type Choice } from "./programs";
import { noteOn, type Pile, type Sorting } from "./sorting";
import { lastVersions } from "./versions";

/** What one student handed in, as plain data. */
export interface HandIn extends Pick<Pile, "name" | "student" | "moodle"> {
  /** The paths of the files to mark. */
  readonly files: readonly string[];
  /** The paths of the student's other versions, programs and assignments. */
  readonly setAside: readonly string[];
  /** The programs that the teacher must choose from. Empty if there is nothing to choose. */
  readonly choices: readonly Choice[];
  /** Why it cannot be marked. */
  readonly problem?: Trouble;
}

/** What only the teacher can say, about the hand-ins of these names. */
export interface Question {
  /**
   * Those of `whichAssignment` and `whichProgram` wait for the answer. Those of `oneStudent`, whose
   * files could be several students', are marked meanwhile.
   */
  readonly code: "whichAssignment" | "whichProgram" | "oneStudent";
  readonly handIns: readonly string[];
  /** The names to choose from, the most frequent first. */
  readonly choices: readonly string[];
}

/** Every file that was given is in a hand-in, or is a stray. */
export interface Settled {
  /** In the order of the students' names. */
  readonly handIns: readonly HandIn[];
  /** The paths of the files that are no student's, or are drafts. */
  readonly strays: readonly string[];
  readonly questions: readonly Question[];
}

/** What a sorting comes to. It reads no file. */
export function settle(sorting: Sorting): Settled {
  const piles = sorting.piles.toSorted((a, b) => compareNames(a.student, b.student));
  const assignments = teamsAssignments(sorting);
  const assignment =
    sorting.teamsAssignment ?? (assignments.length > 1 ? undefined : assignments[0]);
  const handIns = piles.map((pile): HandIn => {
    const { name, student, moodle, paths } = pile;
    const who = { name, student, moodle };
    if (assignment !== undefined || !paths.some((path) => assignmentOf(path, pile))) {
      return { ...who, ...chooseFiles(pile, assignment, sorting) };
    }
    const problem = { code: "whichAssignment", choices: assignments } as const;
    return { ...who, files: paths, setAside: [], choices: [], problem };
  });
  const waiting = handIns.filter(({ problem }) => problem?.code === "whichAssignment");
  const unsure = piles.filter(({ isUnsure }) => isUnsure);
  const possible: Question[] = [
    { code: "whichAssignment", handIns: namesOf(waiting), choices: assignments },
    ...programQuestions(handIns.filter(({ choices }) => choices.length > 0)),
    { code: "oneStudent", handIns: namesOf(unsure), choices: [] },
  ];
  const questions = possible.filter((question) => question.handIns.length > 0);
  const drafts = piles.flatMap(({ teams }) => teams?.drafts ?? []);
  return { handIns, strays: [...sorting.strays, ...drafts].sort(compareNames), questions };
}

/** The assignments in a Teams export, the most often handed in first. */
export function teamsAssignments({ piles }: Sorting): string[] {
  return byFrequency(
    piles.map((pile) => pile.paths.flatMap((path) => assignmentOf(path, pile) ?? [])),
  );
}

function assignmentOf(path: string, { teams }: Pile): string | undefined {
  if (!teams || !path.startsWith(teams.folder) || path.endsWith("/")) return undefined;
  return path.slice(teams.folder.length).split("/")[0];
}

function chooseFiles(
  pile: Pile,
  assignment: string | undefined,
  sorting: Sorting,
): Pick<HandIn, "files" | "setAside" | "choices" | "problem"> {
  const { paths, chosen = [], teams } = pile;
  const own = paths.filter((path) => (assignmentOf(path, pile) ?? assignment) === assignment);
  const current = lastVersions(own, chosen, teams?.version);
  const { others, choices } = pickProgram(current, chosen, sorting);
  const hasProgram = current.some((path) => formOf(path, sorting) !== undefined);
  const files = new Set(current);
  for (const path of others) files.delete(path);
  // An archive that is still shut matters only where it is all that there is.
  for (const path of files) if (hasProgram && isKind(path, "archive")) files.delete(path);
  const parted = {
    files: paths.filter((path) => files.has(path)),
    setAside: paths.filter((path) => !files.has(path)),
    choices,
  };
  if (choices.length > 0) {
    return { ...parted, problem: { code: "whichProgram", choices: namesOf(choices) } };
  }
  return hasProgram ? parted : { ...parted, problem: whyNoProgram(current, sorting) };
}

/** What was given in place of a program, the likeliest to hold one first. */
function whyNoProgram(paths: readonly string[], sorting: Sorting): Trouble {
  const wanted = sorting.forms.flat();
  const troubles = paths.flatMap((path): Trouble | [] => {
    const file = ownName(baseName(path));
    const note = noteOn(path, sorting);
    if (note?.kind === "broken") return { code: "unread", file, problem: note.problem };
    if (note?.kind === "link" || note?.kind === "microbitClassroom") {
      return { code: note.kind, file, wanted };
    }
    if (isKind(path, "archive")) return { code: "archive", file };
    const isOther = !isKind(path, "text") && !isReadme(path) && !isOfATool(path);
    return isOther ? { code: "notAProgram", file, wanted } : [];
  });
  const telling = troubles.find(({ code }) => code !== "notAProgram");
  return telling ?? troubles[0] ?? { code: "noProgram", wanted };
}

/** Hand-ins that share a choice are asked about once, as one answer may settle them all. */
function programQuestions(undecided: readonly HandIn[]): Question[] {
  const choicesIn = (some: readonly HandIn[]): string[] =>
    byFrequency(some.map(({ choices }) => namesOf(choices)));
  const order = choicesIn(undecided);
  const shared = groupBy(undecided, ({ choices }) =>
    Math.min(...choices.map(({ name }) => order.indexOf(name))),
  );
  return [...shared.values()].map((some) => {
    return { code: "whichProgram", handIns: namesOf(some), choices: choicesIn(some) };
  });
}

/** The names in these lists, first those that the most lists have. */
function byFrequency(lists: readonly (readonly string[])[]): string[] {
  const counts = groupBy(
    lists.flatMap((names) => [...new Set(names)]),
    (name) => name,
  );
  return [...counts]
    .sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || compareNames(a, b))
    .map(([name]) => name);
}

function namesOf(some: readonly { name: string }[]): string[] {
  return some.map(({ name }) => name);
}
