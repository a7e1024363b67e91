// The public API, `recre/makecode`: open and run anyone's program with MakeCode's own compiler
// and simulator.
import { entriesAt } from "./open/disk";
import { entriesOf, type Files } from "./open/entries";
import { findSources } from "./open/find";
import { Project, type MakeCodeProgram } from "./project";

export * from "./portable";

/** Finds the project at a path or in files, without compiling. Rejects with an OpenError. */
export async function openProject(source: string | Files): Promise<Project> {
  return new Project(
    await findSources(typeof source === "string" ? entriesAt(source) : entriesOf(source)),
  );
}

/** Finds the program at a path or in files, and compiles it. Rejects with an OpenError. */
export async function openProgram(source: string | Files): Promise<MakeCodeProgram> {
  return (await openProject(source)).compile();
}
