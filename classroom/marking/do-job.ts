// What a thread does with a hand-in.

import { inEachLanguage } from "../../common/language";
import { fail, ok } from "../../common/result";
import type { Assignment, Marker } from "../assignment";
import { unmarked, type Job, type JobResult } from "./mark-all";

/** Marks a hand-in, words its reasons and takes its code. It never rejects. */
export async function doJob(
  { files, rubric }: Job,
  assignment: Assignment,
  marker: Marker,
): Promise<JobResult> {
  try {
    const opened = await marker(files);
    const { code, trouble } = opened;
    if (!rubric) return ok({ judgements: [], code });
    if (trouble) return ok(unmarked(trouble, rubric));
    const judgements = (await opened.judge(rubric)).map((finding) => {
      const { id, verdict, blockedBy, replay, game } = finding;
      const reason = inEachLanguage((lang) => assignment.explain(finding, rubric, lang));
      return { id, verdict, reason, blockedBy, replay, game };
    });
    return ok({ judgements, code });
  } catch (error) {
    return fail({ code: "fault", detail: String(error) });
  }
}
