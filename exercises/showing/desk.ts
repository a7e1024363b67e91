// What a thread does for a pupil who checks a program, or a teacher who writes an exercise: one
// check at a time, on programs that stay compiled. This brings the board's engines with it.

import type { HandInFiles } from "../../classroom/assignment";
import { open, type Opened } from "../../classroom/judges/compiles";
import { projectAndCode } from "../../classroom/judges/project-code";
import { judgeFailed } from "../../classroom/judges/reason";
import type { Judgement } from "../../classroom/marking/marked";
import { inEachLanguage } from "../../common/language";
import { exerciseAssignment } from "../exercise-assignment";
import type { Check } from "../format/exercise";
import { judge } from "../judge/marker";
import type { Deed } from "./observe";
import { propose, type Focus, type Proposal } from "./propose";

/** A program's files, under a number that no other files have. */
export interface NumberedFiles {
  readonly number: number;
  readonly files: HandInFiles;
}

/** How many programs stay compiled. */
const KEPT = 12;

const kept = new Map<number, Opened>();

async function opened({ number, files }: NumberedFiles): Promise<Opened> {
  const found = kept.get(number) ?? (await open(files));
  kept.delete(number);
  kept.set(number, found);
  for (const oldest of [...kept.keys()].slice(0, -KEPT)) kept.delete(oldest);
  return found;
}

/** The verdict that marking would give on one check, with its reason in every language. */
export async function judgeOne(program: NumberedFiles, check: Check): Promise<Judgement> {
  const finding = {
    id: check.id,
    ...(await judge(check, await opened(program)).catch(judgeFailed)),
  };
  const exercise = { title: check.says, brief: check.says, outOf: 1, checks: [check] };
  const { explain, rubric } = exerciseAssignment({ name: check.id }, exercise);
  return { ...finding, reason: inEachLanguage((lang) => explain(finding, rubric, lang)) };
}

/** What a check could expect of these deeds. A solution that does not open gives only the deeds. */
export async function proposeFor(
  solution: NumberedFiles,
  deeds: readonly Deed[],
  focus?: Focus,
): Promise<Proposal> {
  const { program } = await opened(solution);
  return program ? propose(program, deeds, focus) : { steps: deeds, outputs: [] };
}

/** The code in a program's files, if they open. */
export async function codeIn(files: HandInFiles): Promise<string | undefined> {
  const { project, code } = await projectAndCode(files);
  return code?.isConverted ? project?.files["main.py"] : code?.text;
}
