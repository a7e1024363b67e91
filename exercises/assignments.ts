// The one list of assignments. It brings no marker with it, so any page may import it.

import type { Assignment, AssignmentRef } from "../classroom/assignment";
import { fail, ok, type Result } from "../common/result";
import { MEMORY_ASSIGNMENT } from "../memory/marking/assignment";
import { exerciseAssignment, type ExerciseAssignment } from "./exercise-assignment";
import { parseExercise, type ExerciseProblem } from "./format/read";
import { SHIPPED } from "./shipped";

/** The assignments that Récré ships, in the order of a course. */
export const ASSIGNMENTS: readonly Assignment[] = [
  ...Object.entries(SHIPPED).map(([name, text]) => shipped(name, text)),
  MEMORY_ASSIGNMENT,
];

/** The one that is marked when a teacher names none. */
export const USUAL_ASSIGNMENT: Assignment = MEMORY_ASSIGNMENT;

/** Why plain data gives no assignment. */
export type AssignmentProblem =
  { readonly code: "unknownAssignment"; readonly name: string } | ExerciseProblem;

/** The assignment that a job or a stored class names: one of ours, or the exercise in its text. */
export function assignmentOf(ref: AssignmentRef): Result<Assignment, AssignmentProblem> {
  const { name, text } = ref;
  if (text !== undefined) {
    const exercise = parseExercise(text);
    return exercise.ok ? ok(exerciseAssignment(ref, exercise.value)) : exercise;
  }
  const ours = ASSIGNMENTS.find((assignment) => assignment.ref.name === name);
  return ours ? ok(ours) : fail({ code: "unknownAssignment", name });
}

function shipped(name: string, text: string): ExerciseAssignment {
  const exercise = parseExercise(text);
  if (!exercise.ok) throw new Error(`${name}.yaml: ${JSON.stringify(exercise.error)}`);
  return exerciseAssignment({ name }, exercise.value);
}
