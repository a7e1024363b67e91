// A hand-in's project and code, for any marker. This brings MakeCode's compiler with it.

import { inEachLanguage } from "../../common/language";
import { explainProblem, OpenError, openProject, type Project } from "../../microbit/open/portable";
import type { Code, HandInFiles, OpenHandIn } from "../assignment";
import { MAX_CODE_LENGTH } from "../likeness/tree";

/** The project in these files and its code for likeness, or else why they hold none. */
export async function projectAndCode(
  files: HandInFiles,
): Promise<{ project?: Project } & Pick<OpenHandIn, "code" | "trouble">> {
  try {
    const project = await openProject(files);
    return { project, code: await codeOf(project) };
  } catch (error) {
    if (!(error instanceof OpenError)) throw error;
    return { trouble: inEachLanguage((lang) => explainProblem(error.problem, lang)) };
  }
}

/**
 * MicroPython is compared with its modules. MakeCode's Python is compared as the TypeScript that it
 * converts to, or as it is if it does not convert.
 */
async function codeOf(project: Project): Promise<Code> {
  if (project.language === "micropython") {
    const { "main.py": main, ...modules } = project.files;
    const texts = Object.entries(modules).map(([name, text]) => `# ${name}\n${text}`);
    const text = [main, ...texts].join("\n\n").slice(0, MAX_CODE_LENGTH);
    return { text, isConverted: false, isPython: true };
  }
  const typescript = await unlessRefused(project.typescript());
  const text = (typescript ?? project.files["main.py"] ?? "").slice(0, MAX_CODE_LENGTH);
  const isConverted = typescript !== undefined && project.language === "python";
  // The converter leaves an empty line for each `global` and each end of a block.
  return { text: isConverted ? text.replace(/^ *\n/gm, "") : text, isConverted };
}

function unlessRefused<Value>(opening: Promise<Value>): Promise<Value | undefined> {
  return opening.catch((error: unknown) => {
    if (error instanceof OpenError) return undefined;
    throw error;
  });
}
