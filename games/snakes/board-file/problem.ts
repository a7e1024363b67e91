import { fail, type Result } from "../../../common/result";

/** What can be wrong with one line of a board file. */
export type LineFault =
  | "openQuote"
  | "notATile"
  | "oneValue"
  | "extraValue"
  | "tooLong"
  | "unclearHeader"
  | "unclearLine"
  | "snakeGoesUp"
  | "ladderGoesDown";

/** Why a file holds no board. `value` is the text at fault, as it stands in the file. */
export type BoardFileProblem =
  | { readonly code: "notText" | "json" | "noJumps" }
  | { readonly code: "tooManyRows"; readonly most: number }
  | { readonly code: LineFault; readonly line: number; readonly value: string };

/** What reading part of a board file gives. */
export type Read<Value> = Result<Value, BoardFileProblem>;

/** Refuses a row, or one value in it. */
export function refuse(
  code: LineFault,
  row: { readonly line: number; readonly text: string },
  value = row.text,
): Read<never> {
  return fail({ code, line: row.line, value });
}
