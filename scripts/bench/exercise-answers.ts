// The model-written answers to the exercises, and how the built command marks them.

import { copyFileSync, mkdirSync, mkdtempSync, readdirSync } from "node:fs";
import path from "node:path";
import type { Verdict } from "../../classroom/verdict";
import { ROOT } from "../build-cli";
import { HOME } from "../scratch-home";
import { run } from "./measure";

/** A folder for each exercise, of files named BATCH-right-N or BATCH-wrong-N. */
export const ANSWERS = path.join(ROOT, "test/fixtures/exercises/answers");

/** An answer, its label and the verdict on each check. */
export interface MarkedAnswer {
  readonly exercise: string;
  readonly name: string;
  readonly isRight: boolean;
  readonly criteria: readonly { id: string; verdict: Verdict; reason: string }[];
}

/** Marks the answers to one exercise whose names start in this way, as one class. */
export function markAnswers(exercise: string, prefix = ""): MarkedAnswer[] {
  const files = readdirSync(path.join(ANSWERS, exercise)).filter((file) => file.startsWith(prefix));
  if (files.length === 0) return [];
  const { output } = run(
    `check ${classOf(exercise, files)} --exercise ${exercise} --json --lang en`,
  );
  const { submissions } = JSON.parse(output) as {
    submissions: Pick<MarkedAnswer, "name" | "criteria">[];
  };
  if (submissions.length !== files.length) throw new Error(`Not all were marked:\n${output}`);
  return submissions.map(({ name, criteria }) => {
    return { exercise, name, criteria, isRight: name.includes("-right-") };
  });
}

/** A class's folder, with a pupil for each of these answers. One may be given several times. */
export function classOf(exercise: string, files: readonly string[]): string {
  mkdirSync(HOME, { recursive: true });
  const folder = mkdtempSync(path.join(HOME, "class-"));
  files.forEach((file, index) => {
    const { name, ext } = path.parse(file);
    const pupil = path.join(folder, `${name}-of-pupil-${index}`);
    mkdirSync(pupil);
    copyFileSync(path.join(ANSWERS, exercise, file), path.join(pupil, `main${ext}`));
  });
  return folder;
}

/** Whether a right answer failed a check, or a wrong one has full marks. */
export function isMisjudged({ isRight, criteria }: MarkedAnswer): boolean {
  const verdicts = criteria.map(({ verdict }) => verdict);
  return isRight ? verdicts.includes("fail") : verdicts.every((verdict) => verdict === "pass");
}

/** Whether no check of an answer is left to a person. */
export function isDecided({ criteria }: MarkedAnswer): boolean {
  return criteria.every(({ verdict }) => verdict === "pass" || verdict === "fail");
}
