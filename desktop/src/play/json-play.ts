// JSON play: one line out at the start, and one for each line in.

import type { GameTypes } from "../../../games/core/game";
import type { InputLine } from "../terminal/line-reader";
import type { Printer } from "../terminal/printer";
import type { Script } from "./script";
import type { Reply, Session } from "./session";

/** The line that opens a game. */
export function openingLine(session: Session): object {
  const { events = [], loaded } = session.opening;
  return { ...stateLine(session, events), notice: loaded };
}

/** The line that answers a command. */
export function replyLine(session: Session, { played, error, fields }: Reply): object {
  const events = played.flatMap((move) => move.events);
  return { ...stateLine(session, events), ...fields, error };
}

function stateLine({ match }: Session, events: readonly GameTypes["event"][]): object {
  const { game, seed, status, score, state } = match;
  return { game: game.name, seed, status, score, state: game.publish(state), events };
}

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
  for (let next = script.next(); next && !stop.aborted; next = script.next()) {
    out.printJson(replyLine(session, session.play([next.move])));
    await out.flush();
  }
}
