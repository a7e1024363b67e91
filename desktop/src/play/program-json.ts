// `recre run --json`: one line out at the start, and one for each line in.
import { parseCommon, type InputLine } from "../../../games/core/commands";
import { factsOf } from "../../../microbit/board/crash";
import type { Printer } from "../terminal/printer";
import type { ProgramMicrobit } from "./program";

/** Plays the lines of another program on the boards, until its input ends or it quits. */
export async function playProgramJson(
  microbit: ProgramMicrobit,
  input: AsyncIterable<InputLine>,
  out: Printer,
): Promise<void> {
  out.printJson({ seed: microbit.seed, ...report(microbit) });
  for await (const line of input) {
    if (typeof line === "string" && parseCommon(line)?.command === "quit") return;
    const error = typeof line === "string" ? microbit.onLine(line) : { code: "unknownCommand" };
    out.printJson(error ? { ok: false, error } : report(microbit));
    await out.flush();
  }
}

function report(microbit: ProgramMicrobit): object {
  const { news, isStill } = microbit.run();
  const boards = news.map(({ board: { time, showing, crash }, ...given }) => {
    return { time, showing, ...given, crash: crash ? factsOf(crash) : null };
  });
  return { ok: true, ...boards[0], still: isStill, ...(boards.length > 1 && { boards }) };
}
