// The judges of files, for any assignment. They bring MakeCode's compiler with them, which their
// reasons and words do not.

import { judgeBlocks } from "./blocks";
import { judgeCompiles, type Opened } from "./compiles";
import { judgePython } from "./python";
import { judgeReadme } from "./readme";
import { FILE_CRITERIA, judgeFailed, type FileCriterion, type Outcome } from "./reason";

const JUDGES: Record<FileCriterion, (opened: Opened) => Outcome | Promise<Outcome>> = {
  compiles: judgeCompiles,
  blocks: judgeBlocks,
  readme: judgeReadme,
  python: judgePython,
};

/** Judges those of `ids` that are read from the files. A judge that throws costs no other. */
export async function judgeFiles(
  opened: Opened,
  ids: readonly string[],
): Promise<Map<string, Outcome>> {
  const outcomes = new Map<string, Outcome>();
  for (const id of FILE_CRITERIA.filter((one) => ids.includes(one))) {
    try {
      outcomes.set(id, await JUDGES[id](opened));
    } catch (error) {
      outcomes.set(id, judgeFailed(error));
    }
  }
  return outcomes;
}
