// Reads dropped work by the class's rules, so that a check sees the files that marking will see.

import type { ProgramForms } from "../../../classroom/assignment";
import { findHandIns } from "../../../classroom/hand-ins/find-hand-ins";
import { readHandIn, type Contents } from "../../../classroom/hand-ins/read-hand-in";
import { settle } from "../../../classroom/hand-ins/settle";
import type { Trouble } from "../../../classroom/marking/trouble";
import { unpackZips, type InputFile } from "../../../common/input-files";
import { fail, type Result } from "../../../common/result";

/** One program with what goes with it, or why it cannot be read. */
export interface Work {
  readonly name: string;
  readonly contents: Result<Contents, Trouble>;
}

/** The work in these files: at least one, and with `isOne` no more. */
export async function readWork(
  given: readonly InputFile[],
  programs: ProgramForms,
  isOne: boolean,
): Promise<[Work, ...Work[]]> {
  const files = await unpackZips(given);
  const sorting = await findHandIns(files, programs, { isOne });
  const found: Work[] = [];
  for (const handIn of settle(sorting).handIns) {
    found.push({ name: handIn.name, contents: await readHandIn(handIn, sorting, files) });
  }
  const none = fail({ code: "noProgram", wanted: programs.extensions.flat() });
  const [first = { name: "", contents: none }, ...others] = found;
  return [first, ...others];
}
