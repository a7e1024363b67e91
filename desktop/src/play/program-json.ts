// `recre run --json`: one line out at the start, and one for each line in.
import { parseCommon, type InputLine } from "../../../games/core/commands";
import type { Printer } from "../terminal/printer";
import type { ProgramMicrobit } from "./program";

/** Plays the lines of another program on a board, until its input ends or it quits. */
export async function playProgramJson(
  microbit: ProgramMicrobit,
  input: AsyncIterable<InputLine>,
  out: Printer,
): Promise<void> {
  out.printJson({ seed: microbit.seed, ...report(microbit) });
  for await (const line of input) {
    if (typeof line === "string" && parseCommon(line)?.command === "quit") return;
    const isKnown = typeof line === "string" && microbit.onLine(line);
    out.printJson(isKnown ? report(microbit) : { ok: false, error: { code: "unknownCommand" } });
    await out.flush();
  }
}

function report(microbit: ProgramMicrobit): object {
  const { frames, serial, isStill } = microbit.run();
  const { board, crash } = microbit;
  return {
    ok: true,
    time: board?.time ?? 0,
    showing: board?.showing ?? "",
    frames,
    serial,
    still: isStill,
    crash: crash ? { kind: crash.kind, reason: crash.reason, time: crash.time } : null,
  };
}
