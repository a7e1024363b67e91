import { fail, ok, type Result } from "../../../common/result";
import type { StoreProblem } from "../../../games/core/storage/store";

/** The bytes of a file that a player chose. One over the limit is refused without being read. */
export async function bytesOf(
  file: File,
  megabytes: number,
): Promise<Result<Uint8Array, StoreProblem>> {
  if (file.size > megabytes * 2 ** 20)
    return fail({ code: "tooLarge", file: file.name, megabytes });
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes ? ok(new Uint8Array(bytes)) : fail({ code: "notAFile", file: file.name });
}
