import type { InputFile } from "../../common/input-files";
import type { Assignment } from "../assignment";
import { findHandIns } from "../hand-ins/find-hand-ins";
import type { Thread } from "./mark-all";
import { readHandIn } from "../hand-ins/read-hand-in";

/** The text of starter code, given in any form that a hand-in can have. It ends the thread. */
export async function readTemplate(
  files: readonly InputFile[],
  { ref }: Assignment,
  thread: Thread,
): Promise<string | undefined> {
  const texts: string[] = [];
  for (const handIn of (await findHandIns(files)).handIns) {
    const contents = await readHandIn(handIn);
    const outcome = contents.ok
      ? await thread.run({ assignment: ref, files: contents.value })
      : contents;
    if (!outcome.ok) break;
    texts.push(outcome.value.code?.text ?? "");
  }
  thread.stop();
  return texts.join("\n").trim() || undefined;
}
