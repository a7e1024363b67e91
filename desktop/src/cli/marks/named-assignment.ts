import { existsSync } from "node:fs";
import path from "node:path";
import type { Assignment } from "../../../../classroom/assignment";
import { REPORT_WORDS } from "../../../../classroom/report/words";
import { excerpt } from "../../../../common/format";
import type { Language } from "../../../../common/language";
import { fold } from "../../../../common/vocabulary";
import { assignmentIn, ASSIGNMENTS } from "../../../../exercises/assignments";
import { explainExerciseProblem } from "../../../../exercises/format/problem-words";
import { EXERCISES_WORDS } from "../../views/messages/exercises";
import { invocation } from "../call/invocation";
import { readGivenText } from "../call/teacher-files";
import { UserError } from "../call/user-error";

/** The assignment that Récré ships under a name, or else what `read` finds in the file of that name. */
export function namedAssignment(given: string, lang: Language, read = assignmentIn): Assignment {
  const shipped = ASSIGNMENTS.find(({ ref }) => ref.name === fold(given));
  if (shipped) return shipped;
  if (!existsSync(given)) {
    throw new UserError(EXERCISES_WORDS[lang].unknown(excerpt(given), invocation("exercises")));
  }
  const text = readGivenText(given, 1, lang);
  const exercise = read(text, { name: path.parse(given).name, text });
  if (exercise.ok) return exercise.value;
  throw new UserError(
    REPORT_WORDS[lang].labelled(given, explainExerciseProblem(exercise.error, lang)),
  );
}
