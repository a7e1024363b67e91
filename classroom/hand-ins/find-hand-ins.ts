// Finds whose each of a teacher's files is. `settle` then says what to mark, and edits.ts has
// what the teacher can change.

import type { InputFile } from "../../common/input-files";
import type { ProgramForms } from "../assignment";
import { isInstalled } from "./file-kinds";
import { entriesOf } from "./file-tree";
import { sortGiven, withDistinctNames } from "./layout";
import { asOneHandIn } from "./one-hand-in";
import { peekAt } from "./peek";
import type { Sorting } from "./sorting";

/**
 * Shares out files whose zips are unpacked. With `isOne`, they are known to be a single student's,
 * as when a student checks their own work.
 */
export async function findHandIns(
  given: readonly InputFile[],
  programs: ProgramForms,
  { isOne = false } = {},
): Promise<Sorting> {
  const files = given.filter(({ path }) => !isInstalled(path));
  const known = { forms: programs.extensions, notes: await peekAt(files, programs) };
  const entries = entriesOf(files.map(({ path }) => path));
  if (isOne && entries.length > 0) {
    return {
      ...known,
      piles: [{ ...asOneHandIn(entries, [], known), isUnsure: false }],
      strays: [],
    };
  }
  const { piles, strays } = sortGiven(entries, known);
  return { ...known, piles: withDistinctNames(piles), strays };
}
