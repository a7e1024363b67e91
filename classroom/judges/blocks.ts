import { OpenError, type Project } from "../../microbit/open/portable";
import type { Opened } from "./compiles";
import { blocked, NOT_MAKECODE, type Outcome } from "./reason";

/** `blocks`: it opens as Blocks, with no grey block. */
export async function judgeBlocks({ project, program }: Opened): Promise<Outcome> {
  if (project?.language === "micropython") return NOT_MAKECODE;
  if (!project || !program) return blocked("compiles");
  try {
    const { opens, greyLines: lines } = await project.blocks();
    if (lines.length > 0) return { verdict: "fail", reason: { code: "greyBlocks", lines } };
    if (!opens) return { verdict: "fail", reason: { code: "notBlocks" } };
  } catch (error) {
    if (!(error instanceof OpenError)) throw error;
    return { verdict: "review", reason: { code: "tooMuchForBlocks" } };
  }
  return wasTyped(project)
    ? { verdict: "review", reason: { code: "neverInBlocks" } }
    : { verdict: "pass", reason: { code: "blocks" } };
}

/** The editor saves the Blocks as they last were. Code that comes without them says nothing. */
function wasTyped(project: Project): boolean {
  return project.files["main.blocks"] !== undefined && !project.hasSavedBlocks;
}
