// JSON play: one line out at the start, and one for each line in.

import type { InputLine } from "../../../games/core/commands";
import { openingLine, replyLine } from "../../../games/core/json-lines";
import type { Script } from "../../../games/core/script";
import type { Session } from "../../../games/core/session";
import type { Printer } from "../terminal/printer";

/** Plays the lines of a program, until the game or the input ends. */
export async function playJson(
  session: Session,
  input: AsyncIterable<InputLine>,
  out: Printer,
): Promise<void> {
  out.printJson(openingLine(session));
  if (session.match.status !== "playing") return;
  for await (const line of input) {
    const reply = session.run(line);
    out.printJson(replyLine(session, reply));
    await out.flush();
    if (reply.command === "quit" || session.match.status !== "playing") return;
  }
}

/** Prints a line for each move of a script. */
export async function watchJson(
  session: Session,
  script: Script,
  out: Printer,
  stop: AbortSignal,
): Promise<void> {
  out.printJson(openingLine(session));
  for (let next = await script.next(); next && !stop.aborted; next = await script.next()) {
    out.printJson(replyLine(session, session.play([next.move])));
    await out.flush();
  }
}
