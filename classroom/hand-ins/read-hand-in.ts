import { baseName, MEGABYTE } from "../../common/input-files";
import { fail, ok, type Result } from "../../common/result";
import { isWorthReading, programKind } from "./file-kinds";
import { folderOf, sharedFolder } from "./file-tree";
import type { HandIn } from "./find-hand-ins";
import { MAIN, withoutMoodle } from "./students";
import type { Trouble } from "../marking/trouble";

/** The most that the programs and Readmes of one hand-in may come to. Other files do not count. */
export const MAX_HAND_IN_MEGABYTES = 50;

/** A hand-in's programs and Readmes, by the names under which they are marked. */
export type Contents = Readonly<Record<string, Uint8Array>>;

/** Reads what marking needs of a hand-in. */
export async function readHandIn({ name, files }: HandIn): Promise<Result<Contents, Trouble>> {
  // A file on its own is opened whatever its name.
  const wanted = files.filter(({ path }) => files.length === 1 || isWorthReading(path));
  if (wanted.reduce((sum, { size }) => sum + size, 0) > MAX_HAND_IN_MEGABYTES * MEGABYTE) {
    const problem = { code: "tooLarge", limit: MAX_HAND_IN_MEGABYTES } as const;
    return fail({ code: "unread", file: name, problem });
  }
  const contents: [string, Uint8Array][] = [];
  const shared = sharedFolder(wanted);
  for (const { path, read } of wanted) {
    const bytes = await read();
    const file = baseName(path);
    if (!bytes.ok) return fail({ code: "unread", file, problem: bytes.error });
    if (programKind(path) === "archive") return fail({ code: "archive", file });
    if (file) contents.push([folderOf(path).slice(shared.length) + usualName(file), bytes.value]);
  }
  return ok(Object.fromEntries(contents));
}

/** A file's name without what Moodle adds. "Ada - main.py", from a class in one folder, is main.py. */
function usualName(file: string): string {
  const name = withoutMoodle(file);
  return programKind(name) === "python" && MAIN.test(name) ? "main.py" : name;
}
