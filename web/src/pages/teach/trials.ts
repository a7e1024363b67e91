// How a draft's checks fare on the solution, on the wrong programs and on an empty one.

import type { HandInFiles } from "../../../../classroom/assignment";
import type { Judgement } from "../../../../classroom/marking/marked";
import { readBack } from "../../../../exercises/drafts/lacks";
import type { Check } from "../../../../exercises/format/exercise";
import {
  COMPILES,
  EMPTY_PROGRAM,
  useJudging,
  type Case,
  type Judging,
} from "../../exercises/judging";
import type { Samples } from "./kept-programs";

/** The verdicts of a draft, as far as they have come. */
export interface Trials {
  readonly judging: Judging;
  /** Undefined until it is judged, and for a check that is unfinished or not of programs. */
  verdictOn(files: HandInFiles, check: Check): Judgement | undefined;
}

/** Whether a check says anything of a program. Nobody writes a Readme for a wrong one. */
export function isOfPrograms(check: Check): boolean {
  return readBack(check).ok && !("asks" in check && check.asks === "readme");
}

/** Judges every finished check on every program. The check that is `open` goes first. */
export function useTrials(
  checks: readonly Check[],
  { solution, wrong }: Samples,
  open?: Check,
): Trials {
  const dropped = [...(solution ? [solution] : []), ...wrong].map(({ files }) => files);
  const caseOf = (files: HandInFiles, check: Check): Case | undefined => {
    const read = readBack(check);
    return read.ok && isOfPrograms(check) ? { files, check: read.value } : undefined;
  };
  const programs = [...dropped, EMPTY_PROGRAM];
  const judging = useJudging([
    ...programs.map((files) => ({ files, check: COMPILES })),
    ...[...(open ? [open] : []), ...checks].flatMap((check) =>
      programs.flatMap((files) => caseOf(files, check) ?? []),
    ),
  ]);
  return {
    judging,
    verdictOn(files, check) {
      const one = caseOf(files, check);
      return one && judging.verdictOn(one);
    },
  };
}
