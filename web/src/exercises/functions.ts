// Exercises in which pupils write a game's functions: ours, a teacher's copies, and their addresses.

import { assignmentIn, ASSIGNMENTS } from "../../../exercises/assignments";
import { isFunctions } from "../../../exercises/functions/assignment";
import { writeFunctions, type FunctionsExercise } from "../../../exercises/functions/exercise";
import { Shelf } from "../storage/shelf";
import { store } from "../storage/store";
import { CARRIED, carrying } from "./link";

/** Those that Récré ships. */
export const OUR_FUNCTIONS = ASSIGNMENTS.filter(isFunctions);

/** What follows `#/write/` for an exercise that the address carries, and for a teacher's form. */
export const WRITE_PATHS = { carried: CARRIED, form: "change" };

/** A teacher's copies. Each is kept as its exercise file. */
export const COPIES = new Shelf<FunctionsExercise>(store, "function-exercises", {
  make: writeFunctions,
  parse: functionsIn,
});

/** The exercise in a file, if it is a sound one of this kind. */
export function functionsIn(text: string): FunctionsExercise | undefined {
  const read = assignmentIn(text, { name: "", text });
  return read.ok && isFunctions(read.value) ? read.value.asked : undefined;
}

/** The address at which pupils find an exercise: its game's, if it is one of ours. */
export function pupilsAddress(exercise: FunctionsExercise): string {
  if (OUR_FUNCTIONS.some(({ asked }) => asked === exercise)) return `#/write/${exercise.game}`;
  return carrying(`write/${WRITE_PATHS.carried}`, writeFunctions(exercise));
}

/** Keeps a copy of an exercise, and gives the address of its form. */
export function addressOfCopy(exercise: FunctionsExercise): string {
  return `#/write/${WRITE_PATHS.form}/${COPIES.keep(exercise).id}`;
}
