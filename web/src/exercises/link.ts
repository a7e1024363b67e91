// The address of the pupils' copy of an exercise, which holds all of it.

import { zlibSync } from "fflate";
import { fail, type Result } from "../../../common/result";
import { pupilsCopy } from "../../../exercises/drafts/draft";
import { EXERCISE_LIMITS, type Exercise } from "../../../exercises/format/exercise";
import { parseExercise, type ExerciseProblem } from "../../../exercises/format/read";
import { writeExercise } from "../../../exercises/format/write";
import { carriedBytes, FILE_KEY, makeAddress } from "../shell/address";

/** What follows `#/exercise/` when the address carries the exercise, in place of one of our names. */
export const CARRIED = "link";

const FILE = "z";

/** A character takes this many bytes at most. */
const MAX_BYTES = 3 * EXERCISE_LIMITS.characters;

/** Why an address gives no exercise. */
export type LinkProblem = { readonly code: "cut" } | ExerciseProblem;

/** The file that pupils may be given. */
export function pupilsFile(exercise: Exercise): string {
  return writeExercise(pupilsCopy(exercise));
}

/** The address that carries that file, compressed. */
export function addressOfExercise(exercise: Exercise): string {
  const packed = zlibSync(new TextEncoder().encode(pupilsFile(exercise)), { level: 9 });
  return makeAddress(`exercise/${CARRIED}`, {}, { [FILE]: packed });
}

/** The exercise that an address carries. */
export async function exerciseIn(query: URLSearchParams): Promise<Result<Exercise, LinkProblem>> {
  const packed = carriedBytes(query.get(FILE_KEY + FILE) ?? "") ?? [];
  // The browser's own stream verifies the checksum, and can be left before a bomb has gone off.
  const reader = new Blob([Uint8Array.from(packed)])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  try {
    for (let size = 0; size <= MAX_BYTES;) {
      const { value } = await reader.read();
      if (!value) return parseExercise(await new Blob(pieces).text());
      pieces.push(value);
      size += value.length;
    }
    await reader.cancel();
    return fail({ code: "tooLong" });
  } catch {
    return fail({ code: "cut" });
  }
}
