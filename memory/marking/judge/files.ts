import {
  OpenError,
  openProject,
  type Program,
  type Project,
} from "../../../microbit/makecode/portable";
import type { HandInFiles } from "../../../classroom/assignment";
import { isProjectFile, programKind } from "../../../classroom/hand-ins/file-kinds";
import { readReadme } from "../../../classroom/judges/readme";
import { blocked, type Outcome } from "./outcome";

/** A hand-in, opened as far as it goes. */
export interface Opened {
  readonly project?: Project;
  readonly program?: Program;
  readonly error?: OpenError;
}

// These say nothing of whether MakeCode itself would compile the program.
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
    return { project, program: await project.compile(language) };
  } catch (error) {
    if (error instanceof OpenError) return { project, error };
    throw error;
  }
}

/** `compiles`: MakeCode compiles it. */
export function judgeCompiles({ error }: Opened): Outcome {
  if (!error) return { verdict: "pass", reason: { code: "compiles" } };
  const { code, problem } = error;
  const isUnknown = NOT_THE_STUDENTS_FAULT.includes(code) || NOT_FOUND_OUT.includes(problem.reason);
  return { verdict: isUnknown ? "review" : "fail", reason: { code: "cannotOpen", problem } };
}

/** `blocks`: it opens as Blocks, with no grey block. */
export async function judgeBlocks({ program }: Opened): Promise<Outcome> {
  if (!program) return blocked("compiles");
  const { opens, greyLines: lines } = await program.project.blocks();
  if (opens) return { verdict: "pass", reason: { code: "blocks" } };
  return {
    verdict: "fail",
    reason: lines.length > 0 ? { code: "greyBlocks", lines } : { code: "notBlocks" },
  };
}

/** `readme`: a Readme, in the project or beside it, says more than MakeCode's template. */
export function judgeReadme(files: HandInFiles, { project }: Opened): Outcome {
  const readme = readReadme([...Object.entries(files), ...Object.entries(project?.files ?? {})]);
  if (!readme) return { verdict: "fail", reason: { code: "noReadme" } };
  const { file, content } = readme;
  if (content === "written") return { verdict: "pass", reason: { code: "readme", file } };
  if (content === "empty") return { verdict: "fail", reason: { code: "emptyReadme", file } };
  return {
    verdict: "review",
    reason: { code: content === "short" ? "shortReadme" : "unreadReadme", file },
  };
}

/** `python`: there is a main.py, beside the project or in it, and it compiles. */
export async function judgePython(files: HandInFiles, opened: Opened): Promise<Outcome> {
  const { project, error } = opened;
  const paths = Object.keys(files);
  const pythons = paths.filter((path) => programKind(path) === "python");
  const beside = files[pythons.find(isProjectFile) ?? pythons[0] ?? ""];
  const inside = project?.files["main.py"]?.trim() ? project.files["main.py"] : undefined;
  const source = beside ?? inside;
  if (source === undefined) {
    return project || error?.problem.reason === "nothingFound"
      ? { verdict: "fail", reason: { code: "noPython" } }
      : blocked("compiles");
  }

  const isSaved = paths.some((path) => programKind(path) === "saved");
  const isWhatRuns = project?.language === "python" && !isSaved;
  if (isWhatRuns && error) return blocked("compiles");
  // In a project's folder it may call the project's extensions.
  const isInFolder = inside !== undefined && paths.some((path) => path.endsWith("pxt.json"));
  const alone = isInFolder ? files : { "main.py": source };
  const python = isWhatRuns ? opened : await open(alone, undefined, "python");
  if (!python.error) return { verdict: "pass", reason: { code: "python" } };
  return python.error.code === "notAProgram"
    ? { verdict: "fail", reason: { code: "noPython" } }
    : judgeCompiles(python);
}
