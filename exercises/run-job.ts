// What a marking thread runs. Markers are heavy: only a thread's entry imports this.

import type { Assignment, Marker } from "../classroom/assignment";
import { doJob } from "../classroom/marking/do-job";
import type { Job, JobResult } from "../classroom/marking/mark-all";
import { fail } from "../common/result";
import { MEMORY_ASSIGNMENT } from "../memory/marking/assignment";
import { assignmentOf } from "./assignments";
import { isExercise } from "./exercise-assignment";

/** Marks a hand-in by the assignment that its job names. It never rejects. */
export async function runJob(job: Job): Promise<JobResult> {
  const assignment = assignmentOf(job.assignment);
  if (!assignment.ok) return fail({ code: "fault", detail: JSON.stringify(assignment.error) });
  return doJob(job, assignment.value, async (files) => (await markerOf(assignment.value))(files));
}

/** Loads an assignment's marker, and no other. */
async function markerOf(assignment: Assignment): Promise<Marker> {
  if (isExercise(assignment)) {
    return (await import("./judge/marker")).exerciseMarker(assignment.exercise);
  }
  if (assignment === MEMORY_ASSIGNMENT) {
    return (await import("../memory/marking/open-hand-in")).openMemoryHandIn;
  }
  throw new Error(`${assignment.ref.name} has no marker`);
}
