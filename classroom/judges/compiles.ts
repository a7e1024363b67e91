import { OpenError, openProject, type Program, type Project } from "../../microbit/open/portable";
import type { HandInFiles } from "../assignment";
import type { Outcome } from "./reason";

/** A hand-in, opened as far as it goes. */
export interface Opened {
  readonly files: HandInFiles;
  readonly project?: Project;
  readonly program?: Program;
  readonly error?: OpenError;
}

// These say nothing of whether its own editor would compile the program.
const NOT_THE_STUDENTS_FAULT = ["missingExtension", "notAllowed", "tooLarge", "notInstalled"];
const NOT_FOUND_OUT = ["several", "locked", "noSource", "blocksOnly"];

/** Opens and compiles a hand-in, and keeps the error of the step that fails. */
export async function open(
  files: HandInFiles,
  project?: Project,
  language?: "python",
): Promise<Opened> {
  try {
    project ??= await openProject(files);
    return { files, project, program: await project.compile(language) };
  } catch (error) {
    if (error instanceof OpenError) return { files, project, error };
    throw error;
  }
}

/** `compiles`: its engine compiles it. */
export function judgeCompiles({ project, error }: Opened): Outcome {
  const compiled = project?.language === "micropython" ? "microPythonCompiles" : "compiles";
  if (!error) return { verdict: "pass", reason: { code: compiled } };
  const { code, problem } = error;
  const isUnknown = NOT_THE_STUDENTS_FAULT.includes(code) || NOT_FOUND_OUT.includes(problem.reason);
  return { verdict: isUnknown ? "review" : "fail", reason: { code: "cannotOpen", problem } };
}
