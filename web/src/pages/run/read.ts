import type { InputFile } from "../../../../common/input-files";
import { fail, ok, type Result } from "../../../../common/result";
import { isLitter } from "../../../../common/zip";
import { OPEN_LIMITS } from "../../../../microbit/makecode/limits";
import type { Files } from "../../../../microbit/open/portable";
import { OpenError } from "../../../../microbit/makecode/problems";

// A project's folder may hold thousands of these, and none is part of the program.
const TOOLS_FOLDER = /\/(node_modules|\.[^/]+)\//;

/** Reads dropped files for `openProgram`. Past its limits, they are refused unread. */
export async function readProgram(given: readonly InputFile[]): Promise<Result<Files, OpenError>> {
  const wanted = given.filter(
    ({ path }) => !path.endsWith("/") && !isLitter(path) && !TOOLS_FOLDER.test(path),
  );
  const { files, fileBytes, unpackedBytes } = OPEN_LIMITS;
  if (wanted.length > files) return fail(new OpenError({ reason: "tooManyFiles", limit: files }));
  const limit = wanted.length === 1 ? fileBytes : unpackedBytes;
  const bytes = wanted.reduce((sum, { size }) => sum + size, 0);
  if (bytes > limit) return fail(new OpenError({ reason: "tooManyBytes", limit }));

  const contents: [string, Uint8Array][] = [];
  for (const file of wanted) {
    const content = await file.read();
    if (!content.ok) return fail(new OpenError({ reason: "unreadable", file: file.path }));
    contents.push([file.path, content.value]);
  }
  return ok(Object.fromEntries(contents));
}
