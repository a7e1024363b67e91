// What a file or a folder is to the class that it lies in.

import { formOf, isKind, isOfATool, isReadme } from "./file-kinds";
import type { Entry } from "./file-tree";
import { noteOn, type Known } from "./sorting";

/** Whether an entry is a program, or holds one. */
export function hasProgram({ paths }: Entry, known: Known): boolean {
  return paths.some((path) => formOf(path, known) !== undefined);
}

/** Whether an entry can be all that a student gave. A Readme, a table or plain notes cannot. */
export function couldBeHandIn(entry: Entry, known: Known): boolean {
  const { fullName, path, isFolder } = entry;
  if (isOfATool(path)) return false;
  if (isFolder || hasProgram(entry, known)) return true;
  if (isReadme(path) || isKind(path, "table") || fullName.startsWith(".")) return false;
  return !isKind(path, "text") || noteOn(path, known) !== undefined;
}

/** The entries that make one program with the pxt.json or the main.py among them, if there is one. */
export function projectAmong(entries: readonly Entry[], known: Known): Entry[] {
  const named = (name: string): Entry | undefined => entries.find((one) => one.fullName === name);
  const main = named("pxt.json") ?? named("main.py");
  const note = main && noteOn(main.path, known);
  if (note?.kind !== "main") return [];
  // Beside other students' work, a Readme may be the teacher's.
  return entries.filter(
    (entry) => entry === main || (note.parts.includes(entry.fullName) && !isReadme(entry.path)),
  );
}
