// The different programs among one student's files.

import { baseName, compareNames } from "../../common/input-files";
import { extensionOf, formOf, isOfATool, isReadme, splitName } from "./file-kinds";
import { folderOf, groupBy, sharedFolder } from "./file-tree";
import { ownName, projectName } from "./names";
import { noteOn, type Known } from "./sorting";

/** A program that a teacher can choose. */
export interface Choice {
  readonly name: string;
  /** One of its files. */
  readonly path: string;
}

/** One program in one form: a project's folder, or a file with its modules. */
interface Program {
  readonly form: number;
  readonly folder: string;
  readonly title: string;
  readonly paths: readonly string[];
}

/** What to mark among a student's files. */
export interface Picked {
  /** The files of the programs that are not to be marked. */
  readonly others: readonly string[];
  /** Empty unless the teacher must choose. */
  readonly choices: readonly Choice[];
}

const MAIN = "main";

/** Takes one program of each form, or gives the choices where there are several and none is `chosen`. */
export function pickProgram(
  paths: readonly string[],
  chosen: readonly string[],
  known: Known,
): Picked {
  const programs = programsIn(paths, known);
  const kept: Program[] = [];
  const dropped: Program[] = [];
  const isTiedTo = (program: Program, some: readonly Program[]): boolean =>
    some.some(({ title }) => title !== MAIN && title === program.title);
  const isIn = (folder: string, some: readonly Program[]): boolean =>
    some.some((program) => program.folder === folder);
  const isOfDropped = (program: Program): boolean =>
    (isTiedTo(program, dropped) && !isTiedTo(program, kept)) ||
    (isIn(program.folder, dropped) && !isIn(program.folder, kept));

  for (const form of known.forms.keys()) {
    const all = programs.filter((program) => program.form === form);
    const rivals = all.filter((program) => !isOfDropped(program));
    const likely = [
      all.filter((program) => program.paths.some((path) => chosen.includes(path))),
      rivals,
      // The Python that goes with the hex.
      rivals.filter((program) => isTiedTo(program, kept)),
      rivals.filter(({ title, folder }) => title === MAIN && isIn(folder, kept)),
    ].find((some) => some.length === 1);
    if (!likely && rivals.length > 0) return { others: [], choices: choicesOf(rivals) };
    kept.push(...(likely ?? []));
    dropped.push(...all.filter((program) => !kept.includes(program)));
  }
  const isOfOther = (path: string): boolean =>
    dropped.some((program) => program.paths.includes(path)) ||
    // A Readme in the folder of another project is about that project.
    (isReadme(path) &&
      isIn(folderOf(path), dropped) &&
      !kept.some(({ folder }) => folder.startsWith(folderOf(path))));
  return { others: paths.filter(isOfOther), choices: [] };
}

function programsIn(paths: readonly string[], known: Known): Program[] {
  const isCode = (path: string): boolean => formOf(path, known) !== undefined;
  const roots = paths
    .filter((path) => baseName(path) === "pxt.json" && !isOfATool(path))
    .map(folderOf);
  roots.sort((a, b) => a.length - b.length);
  const byRoot = groupBy(paths, (path) => roots.find((root) => path.startsWith(root)));
  const projects = [...byRoot].flatMap(([folder, inside]) =>
    folder !== undefined && inside.some(isCode)
      ? { form: 0, folder, title: MAIN, paths: inside }
      : [],
  );
  const loose = (byRoot.get(undefined) ?? []).filter(isCode);
  // Code that is quoted in a text counts only where there is no other.
  const real = loose.filter((path) => noteOn(path, known)?.kind !== "pasted");
  const files = real.length + projects.length > 0 ? real : loose;
  const beside = groupBy(files, (path) => `${formOf(path, known)} ${folderOf(path)}`);
  return [...projects, ...[...beside.values()].flatMap((some) => sideBySide(some, known))];
}

/** The programs among files of one form in one folder. A main.ts beside one hex is its code. */
function sideBySide(paths: readonly [string, ...string[]], known: Known): Program[] {
  const modules = paths.flatMap((path) => {
    const note = noteOn(path, known);
    return note?.kind === "main" ? note.parts : [];
  });
  const titleOf = (path: string): string => {
    const title = projectName(splitName(ownName(baseName(path))).stem);
    return title.toLowerCase() === MAIN || modules.includes(baseName(path)) ? MAIN : title;
  };
  const byTitle = groupBy(paths, titleOf);
  const areForms = new Set(paths.map(extensionOf)).size === paths.length;
  const other = [...byTitle.keys()].find((title) => title !== MAIN);
  const isOne = other !== undefined && byTitle.size === 2 && byTitle.has(MAIN) && areForms;
  const place = { form: formOf(paths[0], known) ?? 0, folder: folderOf(paths[0]) };
  if (isOne) return [{ ...place, title: other, paths }];
  return [...byTitle].map(([title, some]) => ({ ...place, title, paths: some }));
}

/** Each by as little as tells it from the others. MakeCode's "Download all" adds a date. */
function choicesOf(rivals: readonly Program[]): Choice[] {
  const shared = sharedFolder(rivals.map(({ folder }) => folder));
  const within = ({ folder }: Program): string => folder.slice(shared.length, -1);
  const ways: ((program: Program) => string)[] = [
    (program) => within(program) || program.title.replace(/^\d{4}-\d\d-\d\d-(?=.)/, ""),
    (program) => [within(program), program.title].filter(Boolean).join("/"),
  ];
  const way = ways.find((one) => new Set(rivals.map(one)).size === rivals.length);
  return rivals
    .map((program) => {
      const [path = ""] = program.paths;
      return { name: way?.(program) ?? path, path };
    })
    .sort((a, b) => compareNames(a.name, b.name));
}
