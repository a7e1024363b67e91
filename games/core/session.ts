import { isTooLong, parseCommon, TOO_LONG, type CommonCommand, type InputLine } from "./commands";
import type { GameDefinition } from "./definition";
import { excerpt } from "../../common/format";
import type { Language } from "../../common/language";
import type { Level } from "./levels/level";
import { levelIn } from "./levels/open";
import { goalIn, levelHeading } from "./levels/words";
import type { Match, Played } from "./match";
import { fileProblem } from "./messages/files";
import { PLAY_WORDS } from "./messages/play";
import type { Opening } from "./opening";
import { recordScore } from "./record-score";
import { MapStore } from "./storage/map-store";
import { SaveSlot } from "./storage/save-slot";
import type { Store } from "./storage/store";
import { settingWords, type GameWords, type Usage } from "./words";

/** Where a session keeps things. */
export interface Storage {
  /** The saved games and the scores. */
  readonly home: Store;
  /** Where `save FILE` writes. */
  readonly files: Store;
  /** Whether `quit` first makes sure that the game can be kept. */
  readonly keepsOnQuit?: boolean;
  /** Whether each finished game gets a file of its own, to hand in. If not, only the last is kept. */
  readonly keepsEveryRecord?: boolean;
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

/** Runs a player's lines against a match. Lines, screen, JSON and the site all play through this. */
export class Session {
  readonly match: Match;
  readonly slot: SaveSlot;
  private warnedOfLoss = false;

  /** The language can change in the middle of a game. */
  constructor(
    readonly game: GameDefinition,
    readonly opening: Opening,
    public lang: Language,
    private readonly storage: Storage = nowhere(),
  ) {
    this.match = opening.match;
    this.slot = new SaveSlot(storage.home, opening);
  }

  /** The game's words, in the session's language. */
  get words(): GameWords {
    return this.game.words[this.lang];
  }

  /** The common commands that this game has. */
  get commands(): CommonCommand[] {
    const { hints, undo } = this.game.has;
    const offered = { hint: hints, undo, save: true, help: true, quit: true };
    return (["hint", "undo", "save", "help", "quit"] as const).filter((name) => offered[name]);
  }

  /** The level that is being played, if one is. */
  get level(): Level | undefined {
    return levelIn(this.game.levels, this.match.state.settings);
  }

  /** The rules in a few paragraphs, ending with the level or the variants that are played. */
  get about(): string[] {
    const { game, level, match, lang } = this;
    const goal = goalIn(game.levels, game.rules.tally(match.state), lang);
    if (game.levels && level && goal) {
      return [...this.words.about, levelHeading(game.levels, level, lang).join(" - "), goal];
    }
    const variants = Object.entries(this.match.state.settings).flatMap(([setting, value]) => {
      const { label, choices } = settingWords(this.words, setting);
      return choices ? this.common.variant(label, choices[String(value)] ?? "") : [];
    });
    return [...this.words.about, ...variants];
  }

  /** Every command that can be typed, with its meaning. */
  get usages(): Usage[] {
    const common = this.commands.map((command): Usage => {
      const [, word, meaning] = this.common.commands[command];
      return [word, meaning];
    });
    return [...this.asPlayed(this.words.commands), ...common];
  }

  /** The game's keys or commands, with the meanings that they have in this match. */
  asPlayed(usages: readonly Usage[]): Usage[] {
    const changed = this.level && this.game.levels?.words[this.lang].commands;
    return usages.map(([what, meaning]) => [what, changed?.[what] ?? meaning]);
  }

  /** Runs one line. No line throws, and a refused one changes nothing. */
  run(line: InputLine): Reply {
    if (line === TOO_LONG || isTooLong(line)) return refuse("lineTooLong", this.common.lineTooLong);
    const common = parseCommon(line);
    if (!common) return this.runMoves(line);
    const { command, file } = common;
    if (!this.commands.includes(command)) {
      const { luckOnly, notOffered, commands } = this.common;
      return refuse(
        "notAvailable",
        this.game.isPureLuck ? luckOnly : notOffered(commands[command][1]),
      );
    }
    const reply = this.runCommon(command, file);
    return reply.error ? reply : { ...reply, command };
  }

  /** Runs a line that may only hold the game's own moves. */
  runMoves(line: string): Reply {
    const parsed = this.game.rules.parseMoves(line);
    if (parsed.ok) return this.play(parsed.value);
    const { code, word, at } = parsed.error;
    const message = this.words.typing?.(parsed.error) ?? this.common.typing(code, excerpt(word));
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

  /** The bot's next move, with its reason in words. Only for a game that has a bot. */
  advise(): { move: unknown; reason: string } {
    const { bot, rules } = this.game;
    if (!bot) throw new TypeError(`${rules.name} has no bot`);
    const { move, reason } = bot.advise(this.match.state);
    return { move, reason: this.words.explain?.(reason) ?? "" };
  }

  /** Files a match that has ended. Gives what there is to say of its score, and where its record is. */
  async finish(): Promise<{ news: string[]; record?: string }> {
    const news = this.game.has.scoreTable
      ? await recordScore(this.storage.home, this.match, this.lang)
      : [];
    const record = this.slot.finish(this.storage.keepsEveryRecord);
    return { news, record: record.ok ? record.value : undefined };
  }

  private get common(): (typeof PLAY_WORDS)[Language] {
    return PLAY_WORDS[this.lang];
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
    return { played: [], notice, fields: { hint: this.game.rules.formatMove(move), reason } };
  }

  private undo(): Reply {
    const { match, common } = this;
    const move = match.undo();
    if (move === undefined) {
      return refuse("nothingToUndo", match.isWhole ? common.nothingToUndo : common.undoStops);
    }
    match.assisted = true;
    const notice = common.undone(this.words.move(move));
    return { played: [], notice, fields: { undone: this.game.rules.formatMove(move) } };
  }

  private save(file: string | undefined): Reply {
    const saved =
      file === undefined ? this.slot.save() : this.slot.saveAs(this.storage.files, file);
    if (!saved.ok) {
      return refuse(saved.error.code, this.common.notSaved(fileProblem(saved.error, this.lang)));
    }
    return { played: [], notice: this.common.saved(saved.value), fields: { saved: saved.value } };
  }

  /** If the game cannot be kept, the first `quit` only warns, so that it can be saved elsewhere. */
  private quit(): Reply {
    const kept = this.storage.keepsOnQuit && !this.warnedOfLoss ? this.slot.keep() : undefined;
    if (!kept || kept.ok) return { played: [] };
    this.warnedOfLoss = true;
    const why = this.common.notKept(fileProblem(kept.error, this.lang));
    return refuse(kept.error.code, `${why} ${this.common.quitAgain}`);
  }
}

/** For a game that is only watched or simulated. */
function nowhere(): Storage {
  return { home: new MapStore(), files: new MapStore() };
}

function refuse(code: string, message: string): Reply {
  return { played: [], error: { code, message } };
}
