import { inputProblem } from "../../../../common/input-file-words";
import { readAtMost, type InputFile } from "../../../../common/input-files";
import { ok, type Result } from "../../../../common/result";
import { decodeExactly } from "../../../../common/text";
import { fileProblem } from "../../../../games/core/messages/files";
import { refuse, type Refusal } from "../../engine/refusal";

const MAX_MEGABYTES = 1;

/** What a dialog offers for a program. Notepad may have added .txt to its name. */
export const PROGRAM_FILES = ".py,.txt";

/** The text of a pupil's file, with the editor's line ends, if it is small enough and is one. */
export async function textOf(file: InputFile): Promise<Result<string, Refusal>> {
  const bytes = await readAtMost(file, MAX_MEGABYTES);
  if (!bytes.ok)
    return refuse(bytes.error.code, (lang) => inputProblem(bytes.error, file.path, lang));
  const text = decodeExactly(bytes.value, file.path);
  if (!text.ok) return refuse(text.error.code, (lang) => fileProblem(text.error, lang));
  return ok(text.value.replace(/\r\n?/g, "\n"));
}
