// The address of the pupils' copy of an exercise, which holds all of it.

import { zlibSync } from "fflate";
import { fail, ok, type Result } from "../../../common/result";
import { pupilsCopy } from "../../../exercises/drafts/draft";
import { EXERCISE_LIMITS, type Exercise } from "../../../exercises/format/exercise";
import { parseExercise, type ExerciseProblem } from "../../../exercises/format/read";
import { writeExercise } from "../../../exercises/format/write";
import { carriedBytes, FILE_KEY, makeAddress } from "../shell/address";

/** What follows `#/exercise/` when the address carries the exercise, in place of one of our names. */
export const CARRIED = "link";

const FILE = "z";

/** The key under which an address carries an exercise. */
export const CARRIED_KEY = FILE_KEY + FILE;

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
  return carrying(`exercise/${CARRIED}`, pupilsFile(exercise));
}

/** The address of a page, which carries the text of an exercise of any kind. */
export function carrying(route: string, text: string): string {
  return makeAddress(route, {}, { [FILE]: zlibSync(new TextEncoder().encode(text), { level: 9 }) });
}

/** The exercise that an address carries. */
export async function exerciseIn(query: URLSearchParams): Promise<Result<Exercise, LinkProblem>> {
  const text = await carriedText(query);
  return text.ok ? parseExercise(text.value) : text;
}

/** The text that an address carries. */
export async function carriedText(query: URLSearchParams): Promise<Result<string, LinkProblem>> {
  const packed = carriedBytes(query.get(CARRIED_KEY) ?? "") ?? [];
  // The browser's own stream verifies the checksum, and can be left before a bomb has gone off.
  const reader = new Blob([Uint8Array.from(packed)])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  try {
    for (let size = 0; size <= MAX_BYTES;) {
      const { value } = await reader.read();
      if (!value) return ok(await new Blob(pieces).text());
      pieces.push(value);
      size += value.length;
    }
    await reader.cancel();
    return fail({ code: "tooLong" });
  } catch {
    return fail({ code: "cut" });
  }
}
