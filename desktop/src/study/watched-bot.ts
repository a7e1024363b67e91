// A pupil's bot as a script to watch. It plays a copy of the match, ahead of the watcher, who can
// then step back without the bot's knowing.

import { EventEmitter, once } from "node:events";
import type { Forfeit } from "../../../bots/forfeit";
import type { Note, Player } from "../../../bots/game-job";
import { BOT_WORDS } from "../../../bots/words";
import { MAX_BOT_MOVES, type Script } from "../../../games/core/script";
import type { Session } from "../../../games/core/session";

/** A pupil's bot, and the words for what it does. */
export interface BotToWatch {
  readonly play: Player;
  readonly seconds: number;
  /** The line about a move. `remark` is what was last refused before it, or else last printed. */
  caption(move: string, remark: string): string;
  forfeited(forfeit: Forfeit): string;
  capped(turns: number): string;
  /** Given each remark as it comes. */
  onSaid?(line: string): void;
}

/** The moves of a bot in a session's game. The bot is ended with the game, or by `stop`. */
export function programScript(watched: Session, bot: BotToWatch, stop: AbortSignal): Script {
  const { game, match, opening, lang, words } = watched;
  const { seed, state, random } = match.toSave();
  const movesBefore = match.moves.length;
  const moves: { command: string; remark: string }[] = [];
  const news = new EventEmitter();
  let remarks = { refused: "", print: "" };
  let forfeit: Forfeit | undefined;
  let isOver = false;

  function onNote(note: Note): void {
    if (note.type === "print" || note.type === "refused") {
      const text = note.type === "print" ? note.text : BOT_WORDS[lang].refusal(note);
      remarks[note.type] = text.trim();
      bot.onSaid?.(text);
    } else if (note.type === "move") {
      moves.push({ command: note.command, remark: remarks.refused || remarks.print });
      remarks = { refused: "", print: "" };
      news.emit("move");
    }
  }

  const dealt = { seed, state, random, events: opening.events ?? [] };
  const job = { game: game.rules.name, dealt, maxTurns: MAX_BOT_MOVES, seconds: bot.seconds, lang };
  const played = bot.play(job, { stop, onNote }).then(
    (result) => void (forfeit = result.forfeit),
    (error: unknown) => (stop.aborted ? undefined : { error }),
  );
  void played.then(() => {
    isOver = true;
    news.emit("move");
  });

  return {
    kind: "bot",
    get ranOut() {
      return forfeit ? bot.forfeited(forfeit) : bot.capped(MAX_BOT_MOVES);
    },
    async next() {
      const done = match.moves.length - movesBefore;
      while (moves.length <= done && !isOver) await once(news, "move");
      const next = moves[done];
      if (next) {
        const move = match.moveOf(next.command);
        return { move, caption: bot.caption(words.move(move), next.remark) };
      }
      const failure = isOver ? await played : undefined;
      if (failure) throw failure.error;
      return undefined;
    },
  };
}
