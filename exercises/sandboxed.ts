// What the kinds of exercise have in common whose programs run in the sandbox, and not on a board.

import type { Sandbox } from "../bots/sandbox/sandbox";
import type { Assignment, Marker } from "../classroom/assignment";
import { doJob } from "../classroom/marking/do-job";
import type { Thread } from "../classroom/marking/mark-all";
import type { Reason } from "../classroom/verdict";
import type { Language } from "../common/language";

/** An assignment whose programs run in the sandbox. */
export interface SandboxedAssignment<Why extends Reason = Reason> extends Assignment<unknown, Why> {
  /** The `kind:` of its file. */
  readonly kind: string;
  /** All that a pupil is told, as plain text. */
  briefIn(lang: Language): string;
  /** The file that a pupil starts from. */
  starterIn(lang: Language): string;
  /** Loads its marker, which reaches a pupil's code through this sandbox alone. */
  markerIn(sandbox: Sandbox): Promise<Marker<unknown, Why>>;
}

/** Whether an assignment is marked by {@link sandboxThread}, and not by `runJob`. */
export function isSandboxed(assignment: Assignment): assignment is SandboxedAssignment {
  return "markerIn" in assignment;
}

/**
 * A sandbox as one of the threads of `markAll`, which closes it. The marker stays with the caller,
 * outside the sandbox's walls, so a program can see neither the expected answers nor its marks.
 */
export function sandboxThread(assignment: SandboxedAssignment, sandbox: Sandbox): Thread {
  const marker: Marker = async (files) => (await assignment.markerIn(sandbox))(files);
  return { run: (job) => doJob(job, assignment, marker), stop: () => sandbox.close() };
}
