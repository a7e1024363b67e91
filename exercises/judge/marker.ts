// Marks a hand-in by an exercise. This brings the board's engines with it.

import type { Marker } from "../../classroom/assignment";
import { judgeCompiles, open, type Opened } from "../../classroom/judges/compiles";
import { judgeFiles } from "../../classroom/judges/files";
import { projectAndCode } from "../../classroom/judges/project-code";
import { judgeFailed, type Outcome } from "../../classroom/judges/reason";
import type { Finding } from "../../classroom/verdict";
import type { Check, Exercise } from "../format/exercise";
import { judgeCheck } from "./check";
import type { ExerciseReason } from "./reason";

/** The marker of an exercise: a finding for each of its checks that the rubric keeps. */
export function exerciseMarker({ checks }: Exercise): Marker<unknown, ExerciseReason> {
  return async (files) => {
    const { project, code, trouble } = await projectAndCode(files);
    return {
      code,
      trouble,
      async judge({ weights }) {
        const opened = await open(files, project);
        const findings: Finding<ExerciseReason>[] = [];
        for (const check of checks.filter(({ id }) => Object.hasOwn(weights, id))) {
          findings.push({ id: check.id, ...(await judge(check, opened).catch(judgeFailed)) });
        }
        return findings;
      },
    };
  };
}

/** The outcome of one check. A program that does not open fails each check that needs it to. */
export async function judge(check: Check, opened: Opened): Promise<Outcome<ExerciseReason>> {
  if ("asks" in check) {
    const outcome = (await judgeFiles(opened, [check.asks])).get(check.asks);
    return outcome && outcome.verdict !== "blocked" ? outcome : judgeCompiles(opened);
  }
  return opened.program ? judgeCheck(opened.program, check) : judgeCompiles(opened);
}
