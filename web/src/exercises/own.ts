// A teacher's own exercises, as this browser keeps them.

import type { Assignment } from "../../../classroom/assignment";
import { assignmentOf } from "../../../exercises/assignments";
import { filledIn } from "../../../exercises/drafts/draft";
import { makeDraft, parseDraft } from "../../../exercises/drafts/draft-format";
import { fileOf } from "../../../exercises/drafts/lacks";
import type { Exercise } from "../../../exercises/format/exercise";
import { writeFunctions } from "../../../exercises/functions/exercise";
import { fileOfDraft } from "../../../exercises/games/draft";
import { Shelf } from "../storage/shelf";
import { store } from "../storage/store";
import { COPIES } from "./functions";
import { GAME_DRAFTS } from "./game-drafts";

/** Every draft, finished or not. */
export const DRAFTS = new Shelf<Exercise>(store, "exercises", {
  make: makeDraft,
  parse: parseDraft,
});

/** The drafts that a class can be marked on, the latest first, with the checks that are kept back. */
export function ownExercises(): { id: string; assignment: Assignment }[] {
  const files = [
    ...DRAFTS.list().map((draft) => ({ ...draft, text: fileOf(draft.thing) })),
    ...GAME_DRAFTS.list().map((draft) => ({ ...draft, text: fileOfDraft(draft.thing) })),
    ...COPIES.list().map((copy) => ({ ...copy, text: writeFunctions(copy.thing) })),
  ].sort((a, b) => +b.modified - +a.modified);
  return files.flatMap(({ id, thing, text }) => {
    const assignment = assignmentOf({ name: filledIn(thing.title).en, text });
    return assignment.ok ? { id, assignment: assignment.value } : [];
  });
}
