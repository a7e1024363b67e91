// The paths that a teacher's command reads, and the files that it writes. A result takes the
// place of nothing but an earlier result of its kind.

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
  /** Whether a text is what an earlier run wrote, and so may be replaced. */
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
    checkReplaceable(output, lang, inputs.has(target));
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
export function writeOutput(file: string, content: string | Uint8Array, lang: Language): void {
  const written = writeWhole(file, content, MAX_OUTPUT_MEGABYTES);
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

/** Throws a {@link UserError} unless the file is absent, empty, or what an earlier run wrote. */
export function checkReplaceable(
  { file, isEarlier }: Output,
  lang: Language,
  isInput = false,
): void {
  if (file === "" || /[/\\]$/.test(file))
    throw refusal({ code: "notAFile", file: `"${file}"` }, lang);
  if (!existsSync(file)) return;
  const text = decodeText(bytesOf(file, MAX_OUTPUT_MEGABYTES, lang));
  const isFree = !isInput && text === "";
  if (!isFree && !isEarlier(text)) throw refusal({ code: "wouldReplace", file }, lang);
}

/** Whether two paths that exist lead to one file. */
export function isSameFile(a: string, b: string): boolean {
  return realpathSync.native(a) === realpathSync.native(b);
}

function bytesOf(file: string, megabytes: number, lang: Language): Uint8Array {
  const bytes = readWhole(file, megabytes);
  if (!bytes.ok) throw refusal(bytes.error, lang);
  return bytes.value;
}

function refusal(problem: TeacherFileProblem, lang: Language): UserError {
  return new UserError(teacherFileProblem(problem, lang));
}
