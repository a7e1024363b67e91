import { PLAY_WORDS } from "./messages/play";
import type { Session } from "./session";

/** A move of a script, with a line about it. */
export interface ScriptedMove {
  readonly move: unknown;
  readonly caption?: string;
}

/** Where the moves come from when nobody is typing. */
export interface Script {
  readonly kind: "luck" | "bot" | "replay";
  /** The next move, or undefined when the script has run out. A program's may have to be awaited. */
  next(): ScriptedMove | undefined | Promise<ScriptedMove | undefined>;
  /** What to say if the script runs out before the game ends. */
  readonly ranOut: string;
}

/** The most moves of a bot that are shown, as a careful one may never die at Daleks. */
export const MAX_BOT_MOVES = 5000;

// A cruel board may take years to finish.
const MAX_ROLLS = 100_000;

/** The game's own player: the bot, or just the die in a game of luck. */
export function botScript(session: Session): Script {
  const { game, match, lang } = session;
  const words = PLAY_WORDS[lang];
  const maxMoves = game.isPureLuck ? MAX_ROLLS : MAX_BOT_MOVES;
  const last = match.moves.length + maxMoves;
  return {
    kind: game.isPureLuck ? "luck" : "bot",
    ranOut: words.stoppedAfter(maxMoves),
    next() {
      if (match.status !== "playing" || match.moves.length >= last) return undefined;
      const { move, reason } = session.advise();
      if (game.isPureLuck) return { move };
      return { move, caption: words.botPlays(session.words.move(move), reason) };
    },
  };
}

/** Recorded moves, played on a session that starts before the first of them. */
export function replayScript({ match, lang }: Session, moves: readonly string[]): Script {
  const words = PLAY_WORDS[lang];
  return {
    kind: "replay",
    ranOut: words.replayEnds,
    next() {
      const done = match.moves.length;
      const command = moves[done];
      if (command === undefined) return undefined;
      return { move: match.moveOf(command), caption: words.replayAt(done + 1, moves.length) };
    },
  };
}
