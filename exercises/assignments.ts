// The one list of assignments. It brings no marker with it, so any page may import it.

import type { Assignment, AssignmentRef } from "../classroom/assignment";
import { fail, ok, type Result } from "../common/result";
import { MEMORY_ASSIGNMENT } from "../memory/marking/assignment";
import { exerciseAssignment, isExercise } from "./exercise-assignment";
import type { Place } from "./format/mistake";
import { parseFile, readExercise, USUAL_KIND, type ExerciseProblem } from "./format/read";
import { functionsAssignment } from "./functions/assignment";
import { FUNCTIONS_KIND, readFunctions } from "./functions/exercise";
import { gameAssignment, isGameAssignment } from "./games/assignment";
import { GAME_KIND, lacksSeed } from "./games/exercise";
import { readGameExercise } from "./games/read";
import { SHIPPED, SHIPPED_PYTHON } from "./shipped";

/** How each kind of exercise is read, by the `kind:` of its file. */
const KINDS = {
  [USUAL_KIND]: (ref, top) => exerciseAssignment(ref, readExercise(top)),
  [FUNCTIONS_KIND]: (ref, top) => functionsAssignment(ref, readFunctions(top)),
  [GAME_KIND]: (ref, top) => gameAssignment(ref, readGameExercise(top)),
} satisfies Record<string, (ref: AssignmentRef, top: Place) => Assignment>;

/** The assignments that Récré ships, in the order of a course. */
export const ASSIGNMENTS: readonly Assignment[] = [
  ...Object.entries(SHIPPED).map(([name, text]) => shipped(name, text)),
  MEMORY_ASSIGNMENT,
  ...Object.entries(SHIPPED_PYTHON).map(([name, text]) => shipped(name, text)),
];

/** The one that is marked when a teacher names none. */
export const USUAL_ASSIGNMENT: Assignment = MEMORY_ASSIGNMENT;

/** Why plain data gives no assignment. */
export type AssignmentProblem =
  { readonly code: "unknownAssignment"; readonly name: string } | ExerciseProblem;

/** The assignment that a job or a stored class names: one of ours, or the exercise in its text. */
export function assignmentOf(ref: AssignmentRef): Result<Assignment, AssignmentProblem> {
  const { name, text } = ref;
  if (text !== undefined) return assignmentToMark(text, ref);
  const ours = ASSIGNMENTS.find((assignment) => assignment.ref.name === name);
  return ours ? ok(ours) : fail({ code: "unknownAssignment", name });
}

/** The assignment in an exercise file of any kind, be it the teacher's or the pupils' copy. */
export function assignmentIn(
  text: string,
  ref: AssignmentRef,
): Result<Assignment, ExerciseProblem> {
  const kinds = Object.keys(KINDS) as (keyof typeof KINDS)[];
  return parseFile(text, (top) => KINDS[top.find("kind")?.oneOf(kinds) ?? USUAL_KIND](ref, top));
}

/** The same, for a teacher. A pupils' copy that lacks anything is refused, as its marks would be wrong. */
export function assignmentToMark(
  text: string,
  ref: AssignmentRef,
): Result<Assignment, ExerciseProblem> {
  const read = assignmentIn(text, ref);
  return read.ok && isPartial(read.value) ? fail({ code: "pupilsCopy" }) : read;
}

/** An exercise of functions keeps nothing back, so its pupils' copy is whole. */
function isPartial(assignment: Assignment): boolean {
  if (isExercise(assignment)) return assignment.exercise.keptBack !== undefined;
  if (!isGameAssignment(assignment)) return false;
  return assignment.gameExercise.keptBack !== undefined || lacksSeed(assignment.gameExercise);
}

function shipped(name: string, text: string): Assignment {
  const assignment = assignmentIn(text, { name });
  if (!assignment.ok) throw new Error(`${name}.yaml: ${JSON.stringify(assignment.error)}`);
  return assignment.value;
}
