// `recre exercises`: the list, one exercise's brief, and the files that go with it.

import path from "node:path";
import type { Assignment } from "../../../../classroom/assignment";
import { criteriaOf } from "../../../../classroom/marking/marked";
import { rubricFields, rubricValues, writeRubric } from "../../../../classroom/rubric-form";
import type { Language } from "../../../../common/language";
import { ASSIGNMENTS } from "../../../../exercises/assignments";
import { isExercise } from "../../../../exercises/exercise-assignment";
import { isSandboxed } from "../../../../exercises/sandboxed";
import { SHIPPED, SHIPPED_PYTHON } from "../../../../exercises/shipped";
import { briefOf, emptyProgram } from "../../../../exercises/starter";
import { padded, paint, widthOf } from "../../terminal/text";
import { CHECK_WORDS } from "../../views/messages/check";
import { EXERCISES_WORDS } from "../../views/messages/exercises";
import type { Context } from "../call/context";
import { invocation } from "../call/invocation";
import { checkReplaceable, writeOutput } from "../call/teacher-files";
import { UserError } from "../call/user-error";
import { namedAssignment } from "./named-assignment";

/** The options of `recre exercises`, as they were typed. */
export interface ExercisesOptions {
  readonly out?: string;
  readonly starter?: string;
  readonly json?: boolean;
}

/** `recre exercises [NAME]`. */
export function exercises(
  context: Context,
  name: string | undefined,
  options: ExercisesOptions,
): void {
  const { lang, out } = context;
  if (name === undefined) {
    const option = (["out", "starter"] as const).find((one) => options[one] !== undefined);
    if (option) throw new UserError(EXERCISES_WORDS[lang].needsName(`--${option}`));
    return list(context, options);
  }
  const assignment = namedAssignment(name, lang);
  const files = filesOf(assignment, options, lang);
  // A file that has been changed since is someone's work.
  for (const { file, text } of files)
    checkReplaceable({ file, isEarlier: (old) => old === text }, lang);
  for (const { file, text } of files) writeOutput(file, text, lang);
  if (options.json) out.printJson(briefJson(assignment, lang));
  else if (files.length > 0) out.print(files.map(({ file }) => CHECK_WORDS[lang].wrote(file)));
  else showBrief(context, assignment);
}

function list({ lang, out }: Context, { json }: ExercisesOptions): void {
  const rows = ASSIGNMENTS.map(({ ref, label }) => ({ name: ref.name, title: label[lang] }));
  if (json) return out.printJson({ exercises: rows });
  const width = Math.max(...rows.map(({ name }) => widthOf(name)));
  out.print([
    ...rows.map(({ name, title }) => [paint("strong", padded(name, width + 2)), title]),
    "",
    EXERCISES_WORDS[lang].toRead(invocation(`exercises ${rows[0]?.name}`)),
  ]);
}

function briefJson(assignment: Assignment, lang: Language): object {
  const { ref, label, rubric } = assignment;
  const checks = criteriaOf(assignment, rubric).map(({ id, title, weight }) => {
    return { id, says: title[lang], points: weight };
  });
  return { name: ref.name, title: label[lang], brief: briefOf(assignment, lang), checks };
}

function showBrief({ lang, out }: Context, assignment: Assignment): void {
  const { checks, toMark } = EXERCISES_WORDS[lang];
  const { ref, label } = assignment;
  out.print([[paint("strong", label[lang])], ...out.fit(briefOf(assignment, lang).split("\n"))]);
  if (isExercise(assignment) || isSandboxed(assignment)) {
    const says = criteriaOf(assignment, assignment.rubric).map(({ title }) => `- ${title[lang]}`);
    out.print(["", [paint("strong", checks)], ...out.fit(says)]);
  }
  const command = `check ${CHECK_WORDS[lang].help.path} --exercise ${ref.name}`;
  if (ref.text === undefined) out.print(["", toMark(invocation(command))]);
}

function filesOf(
  assignment: Assignment,
  { out, starter }: ExercisesOptions,
  lang: Language,
): { file: string; text: string }[] {
  const files = [];
  if (out !== undefined) files.push({ file: out, text: textOf(assignment) });
  if (starter !== undefined)
    files.push({ file: starter, text: starterOf(assignment, starter, lang) });
  return files;
}

/** What a teacher can change of the memory game is its rubric. */
function textOf(assignment: Assignment): string {
  const { ref, rubric } = assignment;
  const fields = rubricFields(assignment);
  const shipped = SHIPPED[ref.name] ?? SHIPPED_PYTHON[ref.name];
  return ref.text ?? shipped ?? writeRubric(fields, rubricValues(fields, rubric));
}

function starterOf(assignment: Assignment, file: string, lang: Language): string {
  if (isSandboxed(assignment)) return assignment.starterIn(lang);
  if (assignment.starter !== undefined) return assignment.starter;
  const kind = path.extname(file).toLowerCase().slice(1);
  if (kind === "py" || kind === "ts") return emptyProgram(assignment, kind, lang);
  throw new UserError(EXERCISES_WORDS[lang].starterKind);
}
