import type { GameTypes } from "../../../games/core/game";
import { TOO_LONG, type InputLine } from "../terminal/line-reader";
import { shorten } from "../terminal/text";
import type { Language } from "../../../games/core/language";
import { fileProblem } from "../views/messages/files";
import { PLAY_WORDS, type CommonCommand } from "../views/messages/play";
import { MAX_QUOTED } from "../views/problems";
import type { GameWords, Played, Usage } from "../views/view";
import { parseCommon } from "./commands";
import { Keeper } from "./keeper";
import type { Kit } from "./kit";
import type { Match } from "./match";

/** A match that is ready to play, and how it came to be. */
export interface Opening {
  readonly match: Match;
  /** What happened in the deal. */
  readonly events?: readonly GameTypes["event"][];
  /** Set for a match that was loaded: the sentence that says so. */
  readonly loaded?: string;
  /** Its id on the shelf, if it came from there. */
  readonly shelfId?: string;
}

/** What came of one line. Each controller shows it in its own way. */
export interface Reply {
  readonly played: readonly Played[];
  /** `at` is where a typing error starts in the line. */
  readonly error?: { readonly code: string; readonly message: string; readonly at?: number };
  /** A sentence for the player, when no move has anything to tell. */
  readonly notice?: string;
  /** The same for programs: fields to add to the JSON line. */
  readonly fields?: Readonly<Record<string, string>>;
  /** The common command that was run, if it was one. */
  readonly command?: CommonCommand;
}

/** Runs a player's lines against a match. Lines, screen and JSON all play through this. */
export class Session {
  readonly match: Match;
  readonly keeper: Keeper;
  readonly words: GameWords;
  private readonly common;
  private warnedOfLoss = false;

  /** With `keepsOnQuit`, `quit` first makes sure that the game can be kept. */
  constructor(
    readonly kit: Kit,
    readonly opening: Opening,
    readonly lang: Language,
    private readonly keepsOnQuit = false,
  ) {
    this.match = opening.match;
    this.keeper = new Keeper(opening.match, opening.shelfId);
    this.words = kit.view.words[lang];
    this.common = PLAY_WORDS[lang];
  }

  /** The common commands that this game has. */
  get commands(): CommonCommand[] {
    return [...(this.kit.hints ? (["hint", "undo"] as const) : []), "save", "help", "quit"];
  }

  /** The rules in a few paragraphs, ending with the variants that this game is played under. */
  get about(): string[] {
    const { about, settings } = this.words;
    const variants = Object.entries(this.match.state.settings).flatMap(([setting, value]) => {
      const { label = "", choices } = settings[setting] ?? {};
      return choices ? this.common.variant(label, choices[String(value)] ?? "") : [];
    });
    return [...about, ...variants];
  }

  /** Every command that can be typed, with its meaning. */
  get usages(): Usage[] {
    const common = this.commands.map((command): Usage => {
      const [, word, meaning] = this.common.commands[command];
      return [word, meaning];
    });
    return [...this.words.commands, ...common];
  }

  /** Runs one line. No line throws, and a refused one changes nothing. */
  run(line: InputLine): Reply {
    if (line === TOO_LONG) return refuse("lineTooLong", this.common.lineTooLong);
    const common = parseCommon(line);
    if (!common) return this.runMoves(line);
    const { command, file } = common;
    if (!this.commands.includes(command)) return refuse("notAvailable", this.common.luckOnly);
    const reply = this.runCommon(command, file);
    return reply.error ? reply : { ...reply, command };
  }

  /** Runs a line that may only hold the game's own moves. */
  runMoves(line: string): Reply {
    const parsed = this.kit.rules.parseMoves(line);
    if (parsed.ok) return this.play(parsed.value);
    const { code, word, at } = parsed.error;
    const message = this.common.typing(code, shorten(word, MAX_QUOTED));
    return { played: [], error: { code, message, at } };
  }

  /** Plays moves in order, until one is refused or cut short, or the game ends. */
  play(moves: readonly unknown[]): Reply {
    const played: Played[] = [];
    for (const [i, move] of moves.entries()) {
      const dropped = i < moves.length - 1 ? this.common.restDropped : undefined;
      const step = this.match.play(move);
      if (!step.ok) {
        const { code } = step.error;
        const why = code === "gameOver" ? this.common.gameOver : this.words.refusal(step.error);
        return { played, error: { code, message: dropped ? `${why} ${dropped}` : why } };
      }
      played.push(step.value);
      if (this.match.status !== "playing") break;
      if (step.value.interrupted) return { played, notice: dropped };
    }
    return { played };
  }

  /** The bot's next move, with its reason in words. */
  advise(): { move: unknown; reason: string } {
    const { move, reason } = this.kit.bot.advise(this.match.state);
    return { move, reason: this.kit.hints?.[this.lang](reason) ?? "" };
  }

  private runCommon(command: CommonCommand, file: string | undefined): Reply {
    switch (command) {
      case "hint":
        return this.hint();
      case "undo":
        return this.undo();
      case "save":
        return this.save(file);
      case "quit":
        return this.quit();
      case "help":
        return {
          played: [],
          fields: { help: this.usages.map((usage) => usage.join(": ")).join("\n") },
        };
    }
  }

  private hint(): Reply {
    const { move, reason } = this.advise();
    this.match.assisted = true;
    const notice = this.common.hint(this.words.move(move), reason);
    return { played: [], notice, fields: { hint: this.kit.rules.formatMove(move), reason } };
  }

  private undo(): Reply {
    const { match, common } = this;
    const move = match.undo();
    if (move === undefined) {
      return refuse("nothingToUndo", match.isWhole ? common.nothingToUndo : common.undoStops);
    }
    match.assisted = true;
    const notice = common.undone(this.words.move(move));
    return { played: [], notice, fields: { undone: this.kit.rules.formatMove(move) } };
  }

  private save(file: string | undefined): Reply {
    const saved = this.keeper.save(file);
    if (!saved.ok) {
      return refuse(saved.error.code, this.common.notSaved(fileProblem(saved.error, this.lang)));
    }
    return { played: [], notice: this.common.saved(saved.value), fields: { saved: saved.value } };
  }

  /** If the game cannot be kept, the first `quit` only warns, so that it can be saved elsewhere. */
  private quit(): Reply {
    const kept = this.keepsOnQuit && !this.warnedOfLoss ? this.keeper.keep() : undefined;
    if (!kept || kept.ok) return { played: [] };
    this.warnedOfLoss = true;
    const why = this.common.notKept(fileProblem(kept.error, this.lang));
    return refuse(kept.error.code, `${why} ${this.common.quitAgain}`);
  }
}

function refuse(code: string, message: string): Reply {
  return { played: [], error: { code, message } };
}
