// The public API, `recre/makecode`: open anyone's program, and run it with MakeCode's own compiler and
// simulator, or with MicroPython.
import { entriesOf, type Files } from "../makecode/open/entries";
import { entriesAt } from "./disk";
import { projectIn, type OpenedProgram, type Project } from "./project";

export * from "./portable";

/** Finds the project at a path or in files, without compiling. Rejects with an OpenError. */
export async function openProject(source: string | Files): Promise<Project> {
  return projectIn(typeof source === "string" ? entriesAt(source) : entriesOf(source));
}

/** Finds the program at a path or in files, and compiles it. Rejects with an OpenError. */
export async function openProgram(source: string | Files): Promise<OpenedProgram> {
  return (await openProject(source)).compile();
}
