import { isProjectFile, programKind } from "../hand-ins/file-kinds";
import { judgeCompiles, open, type Opened } from "./compiles";
import { blocked, type Outcome } from "./reason";

/** `python`: there is a main.py, beside the project or in it, and it compiles. */
export async function judgePython(opened: Opened): Promise<Outcome> {
  const { files, project, error } = opened;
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
