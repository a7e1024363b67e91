import type { Language } from "../common/language";
import type { Result } from "../common/result";
import type { Project } from "../microbit/makecode/portable";
import type { Rubric, RubricProblem } from "./rubric";
import type { Finding, Reason } from "./verdict";

/** All that one student handed in, by path, with zips unpacked. */
export type HandInFiles = Readonly<Record<string, string | Uint8Array>>;

/** What a report needs of an assignment, so that it need not know which one it is. */
export interface Assignment<Brief = unknown, Why extends Reason = Reason> {
  /** The rubric when the teacher gives none. */
  readonly rubric: Rubric<Brief>;
  parseRubric(text: string): Result<Rubric<Brief>, RubricProblem>;
  /** What a criterion asks, in a few words. */
  title(id: string, rubric: Rubric<Brief>, lang: Language): string;
  /** The reason for a verdict, for a pupil or a teacher. It may quote what the program showed. */
  explain(finding: Finding<Why>, rubric: Rubric<Brief>, lang: Language): string;
}

/**
 * Gives a finding for each criterion of the rubric, in its order, whatever the files hold. It is
 * apart from the assignment because it brings MakeCode's compiler with it.
 */
export type Marker<Brief = unknown, Why extends Reason = Reason> = (
  files: HandInFiles,
  rubric: Rubric<Brief>,
  /** The project in these files, if the caller has opened it: nothing is then compiled twice. */
  project?: Project,
) => Promise<Finding<Why>[]>;
