import * as fs from "node:fs";
import path from "node:path";
import stubbornFs from "stubborn-fs";
import { fail, ok, type Result } from "../../../common/result";
import { uniqueId, type StoreProblem } from "../../../games/core/storage/store";

// On Windows, an antivirus or a sync client that is looking at a file makes its rename fail.
const RETRY_RENAME_MS = 2000;

const MEGABYTE = 1024 * 1024;

/** A file's bytes. Its size is checked first, so a huge file is refused without being read. */
export function readWhole(file: string, megabytes: number): Result<Uint8Array, StoreProblem> {
  try {
    const stats = fs.statSync(file);
    if (!stats.isFile()) return fail({ code: "notAFile", file });
    if (stats.size > megabytes * MEGABYTE) return fail({ code: "tooLarge", file, megabytes });
    return ok(fs.readFileSync(file));
  } catch (error) {
    return fail(problemOf(error, file, "missing"));
  }
}

/**
 * Writes a file whole or not at all: the text goes to a file beside it, which then takes its name.
 * The write-file-atomic package is not used because it takes a short write, which is what a full
 * disk gives, for a success.
 */
export function writeWhole(
  file: string,
  text: string | Uint8Array,
  megabytes: number,
): Result<null, StoreProblem> {
  if (Buffer.byteLength(text) > megabytes * MEGABYTE) {
    return fail({ code: "tooLarge", file, megabytes });
  }
  let draft: string | undefined;
  try {
    const old = fs.statSync(file, { throwIfNoEntry: false });
    // A rename would replace a read-only file, and a link in place of what it points to.
    if (old) fs.accessSync(file, fs.constants.W_OK);
    const target = old ? fs.realpathSync(file) : file;
    draft = path.join(path.dirname(target), `.recre-${uniqueId()}.tmp`);
    fs.writeFileSync(draft, text, { flag: "wx", flush: true, mode: old?.mode });
    renameWithRetries(draft, target);
    return ok(null);
  } catch (error) {
    if (draft) remove(draft);
    return fail(problemOf(error, file, "noFolder"));
  }
}

/** Renames a file, and tries again for a moment while something else holds it. It may throw. */
export function renameWithRetries(file: string, newFile: string): void {
  stubbornFs.retry.renameSync({ timeout: RETRY_RENAME_MS })(file, newFile);
}

/** Makes a folder and its parents. */
export function makeFolder(folder: string): Result<null, StoreProblem> {
  try {
    fs.mkdirSync(folder, { recursive: true });
    return ok(null);
  } catch (error) {
    return fail(problemOf(error, folder, "noFolder"));
  }
}

/** Deletes a file that is no longer needed. */
export function remove(file: string): void {
  try {
    fs.unlinkSync(file);
  } catch {
    // Either it is already gone, or it stays behind and does no harm.
  }
}

/** What an error from the file system means. `absent` is what a path that leads nowhere means. */
export function problemOf(
  error: unknown,
  file: string,
  absent: "missing" | "noFolder",
): StoreProblem {
  const reason = String((error as NodeJS.ErrnoException).code ?? error);
  if (["ENOENT", "ENOTDIR", "EEXIST"].includes(reason)) return { code: absent, file };
  if (["EACCES", "EPERM", "EROFS"].includes(reason)) return { code: "denied", file };
  if (["ENOSPC", "EDQUOT", "EFBIG"].includes(reason)) return { code: "diskFull", file };
  return reason === "EISDIR" ? { code: "notAFile", file } : { code: "fileError", file, reason };
}
