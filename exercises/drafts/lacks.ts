// What keeps a draft from being an exercise. The reader of files decides, so the two cannot disagree.

import { inEachLanguage } from "../../common/language";
import { fail, ok, type Result } from "../../common/result";
import type { Check, Exercise } from "../format/exercise";
import { parseExercise, type ExerciseProblem } from "../format/read";
import { writeExercise } from "../format/write";
import { BLANK, finished } from "./draft";

/** Something that a teacher has still to do. `check` is a place in the list, from 0. */
export type Lack = { readonly check?: number } & (
  { readonly code: "noTitle" | "noBrief" | "noChecks" | "noName" | "emptyList" } | ExerciseProblem
);

const ANY_WORDS = inEachLanguage(() => "-");

const alreadyRead = new WeakMap<Check, Result<Check, Lack>>();

/** A draft's check as its file would be read back, whatever its name and its points. */
export function readBack(check: Check): Result<Check, Lack> {
  const read = alreadyRead.get(check) ?? readAlone(check);
  alreadyRead.set(check, read);
  return read;
}

function readAlone(check: Check): Result<Check, Lack> {
  if ("steps" in check && !check.chance && check.steps.length === 0) {
    return fail({ code: "expectsNothing", line: 0 });
  }
  const checks = [{ ...check, says: ANY_WORDS, points: 1 }];
  const read = parseExercise(
    writeExercise({ ...BLANK, title: ANY_WORDS, brief: ANY_WORDS, checks }),
  );
  if (read.ok) return ok(read.value.checks[0] ?? check);
  const isEmptyList = read.error.code === "needs" && read.error.kind === "list";
  return isEmptyList ? fail({ code: "emptyList" }) : read;
}

/** All that a draft lacks, in the order of its form. With none, `fileOf` gives a sound file. */
export function lacksOf(draft: Exercise): Lack[] {
  const { title, brief, checks } = finished(draft);
  const lacks: Lack[] = [];
  if (title.en === "") lacks.push({ code: "noTitle" });
  if (brief.en === "") lacks.push({ code: "noBrief" });
  if (checks.length === 0) lacks.push({ code: "noChecks" });
  draft.checks.forEach((one, check) => {
    const read = readBack(one);
    if (checks[check]?.says.en === "") lacks.push({ code: "noName", check });
    if (!read.ok) lacks.push({ ...read.error, check });
  });
  if (lacks.length > 0) return lacks;
  const whole = parseExercise(fileOf(draft));
  return whole.ok ? [] : [whole.error];
}

/** The teacher's own file, which has every check. */
export function fileOf(draft: Exercise): string {
  return writeExercise(finished(draft));
}
