// The paths that a teacher's command reads, and the files that it writes. A result never takes the
// place of anything that was handed in.

import { accessSync, constants, existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { unpackZips, type InputFile } from "../../../../common/input-files";
import type { Language } from "../../../../common/language";
import { inputProblem } from "../../../../common/input-file-words";
import { decodeExactly, decodeText } from "../../../../common/text";
import { problemOf, readWhole, writeWhole } from "../../storage/files";
import { listFiles } from "../../storage/input-files";
import { teacherFileProblem, type TeacherFileProblem } from "../../views/messages/teacher-files";
import { UserError } from "./user-error";

const MAX_OUTPUT_MEGABYTES = 500;

/** A file that the command will write. */
export interface Output {
  readonly file: string;
  /** The extension of its kind of file, such as `/\.csv$/i`. */
  readonly extension: RegExp;
  /** Whether a text is what an earlier run wrote, which may be replaced wherever it lies. */
  isEarlier(text: string): boolean;
}

/**
 * The files at these paths, with their zips unpacked, less the results of an earlier run. It throws
 * a {@link UserError} if a path gives nothing, or an output cannot or must not be written.
 */
export async function givenFiles(
  paths: readonly string[],
  lang: Language,
  outputs: readonly Output[] = [],
): Promise<InputFile[]> {
  const listed = listFiles(paths);
  if (!listed.ok) throw refusal(listed.error, lang);
  const inputs = new Set(listed.value.map(({ realPath }) => realPath));
  const targets = new Set<string | undefined>();
  for (const output of outputs) {
    const target = targetOf(output.file, lang);
    if (targets.has(target)) throw refusal({ code: "namedTwice", file: output.file }, lang);
    checkReplaceable(output, inputs.has(target), lang);
    targets.add(target);
  }
  const files = await unpackZips(listed.value.filter(({ realPath }) => !targets.has(realPath)));
  const [only, ...others] = files;
  const read = only && others.length === 0 && only.size === 0 ? await only.read() : undefined;
  if (only && read?.ok === false) throw new UserError(inputProblem(read.error, only.path, lang));
  return files;
}

/** The text of one file, such as a rubric. */
export function readGivenText(file: string, megabytes: number, lang: Language): string {
  const text = decodeExactly(bytesOf(file, megabytes, lang), file);
  if (!text.ok) throw refusal(text.error, lang);
  return text.value;
}

/** Writes a result that {@link givenFiles} has allowed, whole or not at all. */
export function writeOutput(file: string, text: string, lang: Language): void {
  const written = writeWhole(file, text, MAX_OUTPUT_MEGABYTES);
  if (!written.ok) throw refusal(written.error, lang);
}

/** Where a file would really be written. It is checked before the work, which can take minutes. */
function targetOf(file: string, lang: Language): string {
  try {
    const folder = path.dirname(file);
    accessSync(existsSync(file) ? file : folder, constants.W_OK);
    return existsSync(file)
      ? realpathSync.native(file)
      : path.join(realpathSync.native(folder), path.basename(file));
  } catch (error) {
    throw refusal(problemOf(error, file, "noFolder"), lang);
  }
}

// The extension guards against `--csv ada.hex bob.hex`, where the name of the CSV was forgotten.
function checkReplaceable(output: Output, isInput: boolean, lang: Language): void {
  const { file, extension, isEarlier } = output;
  if (file === "" || /[/\\]$/.test(file))
    throw refusal({ code: "notAFile", file: `"${file}"` }, lang);
  if (!existsSync(file)) return;
  const text = decodeText(bytesOf(file, MAX_OUTPUT_MEGABYTES, lang));
  const isFree = !isInput && (text === "" || extension.test(file));
  if (!isFree && !isEarlier(text)) throw refusal({ code: "wouldReplace", file }, lang);
}

function bytesOf(file: string, megabytes: number, lang: Language): Uint8Array {
  const bytes = readWhole(file, megabytes);
  if (!bytes.ok) throw refusal(bytes.error, lang);
  return bytes.value;
}

function refusal(problem: TeacherFileProblem, lang: Language): UserError {
  return new UserError(teacherFileProblem(problem, lang));
}
