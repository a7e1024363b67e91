// A teacher's own exercises, as this browser keeps them.

import type { Assignment } from "../../../classroom/assignment";
import { assignmentOf } from "../../../exercises/assignments";
import { filledIn } from "../../../exercises/drafts/draft";
import { makeDraft, parseDraft } from "../../../exercises/drafts/draft-format";
import { fileOf } from "../../../exercises/drafts/lacks";
import type { Exercise } from "../../../exercises/format/exercise";
import { Shelf } from "../storage/shelf";
import { store } from "../storage/store";

/** Every draft, finished or not. */
export const DRAFTS = new Shelf<Exercise>(store, "exercises", {
  make: makeDraft,
  parse: parseDraft,
});

/** The drafts that a class can be marked on, the latest first, with the checks that are kept back. */
export function ownExercises(): { id: string; assignment: Assignment }[] {
  return DRAFTS.list().flatMap(({ id, thing }) => {
    const assignment = assignmentOf({ name: filledIn(thing.title).en, text: fileOf(thing) });
    return assignment.ok ? { id, assignment: assignment.value } : [];
  });
}
