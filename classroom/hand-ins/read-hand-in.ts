import { baseName, MEGABYTE, type InputFile } from "../../common/input-files";
import { fail, ok, type Result } from "../../common/result";
import { decodeText } from "../../common/text";
import type { Trouble } from "../marking/trouble";
import { formOf, isWorthReading } from "./file-kinds";
import { folderOf, sharedFolder } from "./file-tree";
import { isTypedPage, ownName } from "./names";
import { textOfPage } from "./peek";
import type { HandIn } from "./settle";
import { noteOn, type Known } from "./sorting";

/** The most hand-ins that are marked at once. */
export const MAX_HAND_INS = 1000;

/** The most that the programs and Readmes of one hand-in may come to. Other files do not count. */
export const MAX_HAND_IN_MEGABYTES = 50;

/** A hand-in's programs and Readmes, by the names under which they are marked. */
export type Contents = Readonly<Record<string, Uint8Array>>;

/** Reads what marking needs of a hand-in, or gives why it cannot be marked. */
export async function readHandIn(
  { name, files, problem }: HandIn,
  known: Known,
  given: readonly InputFile[],
): Promise<Result<Contents, Trouble>> {
  if (problem) return fail(problem);
  const isProgram = (path: string): boolean => formOf(path, known) !== undefined;
  const paths = files.filter(
    (path) => isProgram(path) || isWorthReading(path) || isTypedPage(path),
  );
  const own = new Set(paths);
  const wanted = given.filter(({ path }) => own.has(path));
  if (wanted.length < own.size)
    return fail({ code: "unread", file: name, problem: { code: "unreadable" } });
  if (wanted.reduce((sum, { size }) => sum + size, 0) > MAX_HAND_IN_MEGABYTES * MEGABYTE) {
    return fail({
      code: "unread",
      file: name,
      problem: { code: "tooLarge", limit: MAX_HAND_IN_MEGABYTES },
    });
  }

  const contents = new Map<string, Uint8Array>();
  const shared = sharedFolder(paths.filter((path) => !isTypedPage(path)));
  const isAllPasted = paths
    .filter(isProgram)
    .every((path) => noteOn(path, known)?.kind === "pasted");
  for (const { path, read } of wanted) {
    const bytes = await read();
    const file = ownName(baseName(path));
    if (!bytes.ok) return fail({ code: "unread", file, problem: bytes.error });
    const note = noteOn(path, known);
    if (isTypedPage(path)) {
      // What a student typed into the platform's page is their Readme.
      const text = note ? "" : textOfPage(decodeText(bytes.value));
      if (text) contents.set("Readme (online).txt", new TextEncoder().encode(text));
    } else if (file) {
      const ending = isAllPasted && note?.kind === "pasted" ? `.${note.extension}` : "";
      const marked = folderOf(path).slice(shared.length) + file + ending;
      contents.set(contents.has(marked) ? path.slice(shared.length) : marked, bytes.value);
    }
  }
  return ok(Object.fromEntries(contents));
}
