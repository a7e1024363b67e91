// The one list of assignments. It brings no marker with it, so any page may import it.

import type { Assignment, AssignmentRef } from "../classroom/assignment";
import { fail, ok, type Result } from "../common/result";
import { MEMORY_ASSIGNMENT } from "../memory/marking/assignment";

/** The assignments that Récré ships. */
export const ASSIGNMENTS: readonly Assignment[] = [MEMORY_ASSIGNMENT];

/** The one that is marked when a teacher names none. */
export const USUAL_ASSIGNMENT: Assignment = MEMORY_ASSIGNMENT;

/** Why plain data gives no assignment. */
export interface AssignmentProblem {
  readonly code: "unknownAssignment";
  readonly name: string;
}

/** The assignment that a job or a stored class names. */
export function assignmentOf({ name, text }: AssignmentRef): Result<Assignment, AssignmentProblem> {
  const shipped = ASSIGNMENTS.find(({ ref }) => ref.name === name && ref.text === text);
  return shipped ? ok(shipped) : fail({ code: "unknownAssignment", name });
}
