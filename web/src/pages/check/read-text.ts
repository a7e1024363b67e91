import { inputProblem } from "../../../../common/input-file-words";
import { readAtMost, type InputFile } from "../../../../common/input-files";
import type { Language } from "../../../../common/language";
import { decodeExactly } from "../../../../common/text";
import { fileProblem } from "../../../../games/core/messages/files";

const MAX_MEGABYTES = 5;

/** A sentence that follows a change of language. */
export type Wording = (lang: Language) => string;

/** The text of a rubric, an exercise or a worksheet, or why it cannot be read. */
export async function readText(file: InputFile): Promise<string | Wording> {
  const bytes = await readAtMost(file, MAX_MEGABYTES);
  if (!bytes.ok) return (lang) => inputProblem(bytes.error, file.path, lang);
  const text = decodeExactly(bytes.value, file.path);
  return text.ok ? text.value : (lang) => fileProblem(text.error, lang);
}
