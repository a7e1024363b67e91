import { excerpt } from "../../common/format";
import { extensionOf, isProjectFile } from "../hand-ins/file-kinds";
import { typescriptTree } from "../likeness/typescript-tree";
import { judgeCompiles, open, type Opened } from "./compiles";
import { blocked, NOT_MAKECODE, type Outcome } from "./reason";
import { statementsMissing } from "./same-program";

const SAME: Outcome = { verdict: "pass", reason: { code: "python" } };

/** `python`: there is a main.py, beside the project or in it, which compiles and is the marked program. */
export async function judgePython(opened: Opened): Promise<Outcome> {
  const { files, project, error } = opened;
  if (project?.language === "micropython") return NOT_MAKECODE;
  const paths = Object.keys(files);
  const pythons = paths.filter(
    (path) => extensionOf(path) === "py" && !/(^|\/)(pxt_modules\/|readme\.)/i.test(path),
  );
  const beside = files[pythons.find(isProjectFile) ?? pythons[0] ?? ""];
  const inside = project?.files["main.py"]?.trim() ? project.files["main.py"] : undefined;
  const source = beside ?? inside;
  if (source === undefined) {
    return project || error?.problem.reason === "nothingFound"
      ? { verdict: "fail", reason: { code: "noPython" } }
      : blocked("compiles");
  }

  const isSaved = paths.some((path) => ["hex", "mkcd", "uf2"].includes(extensionOf(path)));
  const isWhatRuns = project?.language === "python" && !isSaved;
  if (isWhatRuns) return error ? blocked("compiles") : SAME;
  // In a project's folder it may call the project's extensions.
  const isInFolder = inside !== undefined && paths.some((path) => path.endsWith("pxt.json"));
  const alone = isInFolder ? files : { "main.py": source };
  const python = await open(alone, undefined, "python");
  if (!python.error) return compared(opened, python);
  return python.error.code === "notAProgram"
    ? { verdict: "fail", reason: { code: "noPython" } }
    : judgeCompiles(python);
}

/** A Python that differs may be an older copy or a translation by hand, which a person must judge. */
async function compared({ project, error }: Opened, python: Opened): Promise<Outcome> {
  if (!project || !python.project || (error && project.language === "python"))
    return blocked("compiles");
  const texts = [await project.typescript(), await python.project.typescript("python")] as const;
  const [marked, converted] = [typescriptTree(texts[0]), typescriptTree(texts[1])];
  const [lacking, extra] = [
    statementsMissing(marked, converted),
    statementsMissing(converted, marked),
  ];
  const first = lacking[0] ?? extra[0];
  if (!first) return SAME;
  if (error) return blocked("compiles");
  const line = texts[lacking.length > 0 ? 0 : 1].split("\n")[first.line] ?? "";
  const differences = { lacking: lacking.length, extra: extra.length, first: excerpt(line.trim()) };
  return { verdict: "review", reason: { code: "otherPython", ...differences } };
}
