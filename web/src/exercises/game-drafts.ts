// A teacher's game exercises, as this browser keeps them, and the addresses that lead to one.

import { draftOf, GAME_DRAFT_FORMAT } from "../../../exercises/games/draft";
import { pupilsCopy, type GameExercise } from "../../../exercises/games/exercise";
import { writeGameExercise } from "../../../exercises/games/write";
import { makeAddress } from "../shell/address";
import { go } from "../shell/router";
import { Shelf } from "../storage/shelf";
import { store } from "../storage/store";
import { carrying } from "./link";

/** Every draft, finished or not. */
export const GAME_DRAFTS = new Shelf(store, "game-exercises", GAME_DRAFT_FORMAT);

/** Where the teacher changes a draft. With no id, it is a new one. */
export function formAddress(id = ""): string {
  return makeAddress(`game-exercise/${id}`);
}

/** Opens a copy of an exercise in the form. */
export function editGame(exercise: GameExercise): void {
  go(formAddress(GAME_DRAFTS.keep(draftOf(exercise)).id));
}

/** The file that pupils may be given. */
export function pupilsGameFile(exercise: GameExercise): string {
  return writeGameExercise(pupilsCopy(exercise));
}

/** The address that carries that file to the workshop. */
export function workshopAddress(exercise: GameExercise): string {
  return carrying("workshop/exercise", pupilsGameFile(exercise));
}
