import { fail, type Result } from "../../../../common/result";
import { checkHex, type Hex, type HexProblem } from "../../device/hex";
import { readWhole } from "../../storage/files";

/** The largest file that is read. A universal hex that fills both models takes about 2 MB. */
export const MAX_HEX_MEGABYTES = 8;

/** The hex in this file, or why it cannot be flashed. */
export function readHex(file: string): Result<Hex, HexProblem> {
  const content = readWhole(file, MAX_HEX_MEGABYTES);
  if (content.ok) return checkHex(content.value, file);
  const { code } = content.error;
  if (code === "tooLarge") return fail({ code, file, megabytes: MAX_HEX_MEGABYTES });
  return fail({ code: code === "missing" || code === "notAFile" ? code : "unreadable", file });
}
