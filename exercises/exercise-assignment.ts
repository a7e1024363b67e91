import { MICROBIT_FORMS, type Assignment, type AssignmentRef } from "../classroom/assignment";
import { explainFileReason, isFileReason } from "../classroom/judges/words";
import { parseRubric, section, type Rubric } from "../classroom/rubric";
import type { Language } from "../common/language";
import type { Exercise } from "./format/exercise";
import type { ExerciseReason } from "./judge/reason";
import { explainPlayed } from "./reason-words";

/** An assignment that is marked by an exercise's checks. */
export interface ExerciseAssignment extends Assignment<unknown, ExerciseReason> {
  readonly exercise: Exercise;
}

/** An exercise as something that a class can be marked on. Each check is a criterion. */
export function exerciseAssignment(ref: AssignmentRef, exercise: Exercise): ExerciseAssignment {
  const { checks, outOf, starter } = exercise;
  const weights = Object.fromEntries(checks.map(({ id, points }) => [id, points]));
  const rubric: Rubric = { outOf, weights, brief: {} };
  const titleOf = (id: string, lang: Language): string =>
    checks.find((check) => check.id === id)?.says[lang] ?? id;
  return {
    ref,
    exercise,
    label: exercise.title,
    programs: MICROBIT_FORMS,
    starter,
    rubric,
    parseRubric: (text) => parseRubric(text, rubric, section({})),
    title: (id, _, lang) => titleOf(id, lang),
    explain: ({ reason, verdict, blockedBy }, _, lang) =>
      isFileReason(reason)
        ? explainFileReason({ reason, blockedBy }, (id) => titleOf(id, lang), lang)
        : explainPlayed(reason, verdict, lang),
  };
}

/** Whether an assignment is an exercise. */
export function isExercise(assignment: Assignment): assignment is ExerciseAssignment {
  return "exercise" in assignment;
}
