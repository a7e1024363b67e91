// What JSON play prints: one line at the start, and one for each line that it reads.

import type { GameTypes } from "./game";
import type { Reply, Session } from "./session";

/** The line that opens a game. */
export function openingLine(session: Session): object {
  const { events = [], notice } = session.opening;
  return { ...stateLine(session, events), notice };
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
