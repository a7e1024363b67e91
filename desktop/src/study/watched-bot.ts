// A student's program as a script to watch. It plays a copy of the match, so that the watcher can
// step back without the program's knowing.

import { Match } from "../../../games/core/match";
import { MAX_BOT_MOVES, type Script } from "../../../games/core/script";
import { PLAY_WORDS } from "../../../games/core/messages/play";
import { Session } from "../../../games/core/session";
import { BotProcess } from "./bot-process";
import { Conversation, type Forfeit, type Terms } from "./conversation";

/** A student's program, and the words for what it does. */
export interface BotToWatch extends Terms {
  readonly command: string;
  /** The line about a move. `remark` is what the program last wrote, or was last refused. */
  caption(move: string, remark: string): string;
  forfeited(forfeit: Forfeit): string;
  /** Given each line of its standard error. */
  onSaid?(line: string): void;
}

/** The moves of a program in a session's game. The program is ended with the game, or by `stop`. */
export function programScript(watched: Session, bot: BotToWatch, stop: AbortSignal): Script {
  const { game, opening, lang, words } = watched;
  const match = Match.restore(game.rules, watched.match.toSave());
  const session = new Session(game, { ...opening, match }, lang);
  const lastMove = match.moves.length + MAX_BOT_MOVES;
  const remarks = new Map<number, string>();
  let forfeit: Forfeit | undefined;
  let remark = "";

  const program = new BotProcess({ command: bot.command }, (line) => {
    remark = line.trim();
    bot.onSaid?.(line);
  });
  stop.addEventListener("abort", () => program.kill());
  const conversation = new Conversation(program, session, bot);
  const goesOn = (): boolean =>
    !forfeit && match.status === "playing" && match.moves.length < lastMove;

  async function askForMoves(): Promise<void> {
    const before = match.moves.length;
    const reply = await conversation.exchange(session, (command) => ({
      ...session.runMoves(command),
      hasMovedOn: match.moves.length > before,
    }));
    // Its standard error is another pipe, which may be read just after its answer.
    await new Promise(setImmediate);
    if (!reply.ok) forfeit = reply.error;
    else if (match.moves.length === before) remark = reply.value.error?.message ?? remark;
    else {
      remarks.set(before, remark);
      remark = "";
    }
    if (goesOn()) return;
    if (!forfeit) await conversation.end();
    program.kill();
  }

  return {
    kind: "bot",
    get ranOut() {
      return forfeit ? bot.forfeited(forfeit) : PLAY_WORDS[lang].stoppedAfter(MAX_BOT_MOVES);
    },
    async next() {
      const done = watched.match.moves.length;
      while (match.moves.length <= done && goesOn()) await askForMoves();
      const command = match.moves[done];
      if (command === undefined) return undefined;
      const move = match.moveOf(command);
      return { move, caption: bot.caption(words.move(move), remarks.get(done) ?? "") };
    },
  };
}
