// What a thread does with a hand-in. This brings MakeCode's compiler with it.

import { fail, ok } from "../../common/result";
import { OpenError, openProject, type Project } from "../../microbit/makecode/portable";
import type { Assignment, Marker } from "../assignment";
import { MAX_CODE_LENGTH } from "../likeness/tokens";
import type { Rubric } from "../rubric";
import type { Reason } from "../verdict";
import type { Job, JobResult } from "./mark-all";
import type { Code } from "./marked";
import { translated } from "./translated";

/** Marks a hand-in, words its reasons and takes its code. It never rejects. */
export async function doJob<Brief, Why extends Reason>(
  job: Job,
  assignment: Assignment<Brief, Why>,
  marker: Marker<Brief, Why>,
): Promise<JobResult> {
  // A rubric comes from the assignment's own parser, and has only crossed to this thread.
  const rubric = job.rubric as Rubric<Brief> | undefined;
  try {
    // The marker is given the same project, so that nothing is unpacked or compiled twice.
    const project = await unlessRefused(openProject(job.files));
    const code = project && (await codeOf(project));
    if (!rubric) return ok({ judgements: [], code });
    const judgements = (await marker(job.files, rubric, project)).map((finding) => {
      const { id, verdict, blockedBy, replay } = finding;
      const reason = translated((lang) => assignment.explain(finding, rubric, lang));
      return { id, verdict, reason, blockedBy, replay };
    });
    return ok({ judgements, code });
  } catch (error) {
    return fail({ code: "fault", detail: String(error) });
  }
}

/** Python is compared as the TypeScript that it converts to, or as it is if it does not convert. */
async function codeOf(project: Project): Promise<Code> {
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
