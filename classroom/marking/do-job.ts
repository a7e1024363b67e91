// What a thread does with a hand-in.

import { fail, ok } from "../../common/result";
import type { Assignment, Marker } from "../assignment";
import type { Job, JobResult } from "./mark-all";
import { translated } from "./translated";

/** Marks a hand-in, words its reasons and takes its code. It never rejects. */
export async function doJob(
  { files, rubric }: Job,
  assignment: Assignment,
  marker: Marker,
): Promise<JobResult> {
  try {
    const opened = await marker(files);
    const { code } = opened;
    if (!rubric) return ok({ judgements: [], code });
    const judgements = (await opened.judge(rubric)).map((finding) => {
      const { id, verdict, blockedBy, replay, game } = finding;
      const reason = translated((lang) => assignment.explain(finding, rubric, lang));
      return { id, verdict, reason, blockedBy, replay, game };
    });
    return ok({ judgements, code });
  } catch (error) {
    return fail({ code: "fault", detail: String(error) });
  }
}
