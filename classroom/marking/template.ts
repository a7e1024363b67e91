import type { InputFile } from "../../common/input-files";
import type { Assignment } from "../assignment";
import { findHandIns } from "../hand-ins/find-hand-ins";
import { readHandIn } from "../hand-ins/read-hand-in";
import { settle } from "../hand-ins/settle";
import type { Thread } from "./mark-all";

/** The text of starter code, given in any form that a hand-in can have. It ends the thread. */
export async function readTemplate(
  files: readonly InputFile[],
  { ref, programs }: Assignment,
  thread: Thread,
): Promise<string | undefined> {
  const texts: string[] = [];
  const sorting = await findHandIns(files, programs);
  for (const handIn of settle(sorting).handIns.filter(({ problem }) => !problem)) {
    const contents = await readHandIn(handIn, sorting, files);
    const outcome = contents.ok
      ? await thread.run({ assignment: ref, files: contents.value })
      : contents;
    if (!outcome.ok) break;
    texts.push(outcome.value.code?.text ?? "");
  }
  thread.stop();
  return texts.join("\n").trim() || undefined;
}
