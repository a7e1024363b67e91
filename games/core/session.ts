import { isTooLong, parseCommon, TOO_LONG, type CommonCommand, type InputLine } from "./commands";
import type { GameDefinition } from "./definition";
import { inEachLanguage, type Language, type Translated } from "../../common/language";
import type { Level } from "./levels/level";
import { levelIn } from "./levels/open";
import { goalIn, levelHeading } from "./levels/words";
import type { Match, Played } from "./match";
import { PLAY_WORDS } from "./messages/play";
import { sayRemark, type Remark } from "./messages/remarks";
import type { Opening } from "./opening";
import { scoreOf } from "./ranking";
import { recordScore } from "./record-score";
import { MapStore } from "./storage/map-store";
import { SaveSlot } from "./storage/save-slot";
import type { Score } from "./storage/score-format";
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
  /** The error or the notice as a code, for a screen that can change its language. */
  readonly remark?: Remark;
  /** The same for programs: fields to add to the JSON line. */
  readonly fields?: Readonly<Record<string, string>>;
  /** The common command that was run, if it was one. */
  readonly command?: CommonCommand;
}

/** Runs a player's lines against a match. Lines, screen, JSON and the site all play through this. */
export class Session {
  readonly match: Match;
  /** A match that is taken back from its end gets a new one. */
  slot: SaveSlot;
  private undoneScore: Score | undefined;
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
    if (line === TOO_LONG || isTooLong(line)) return this.refuse({ code: "lineTooLong" });
    const common = parseCommon(line);
    if (!common) return this.runMoves(line);
    const { command, file } = common;
    if (!this.commands.includes(command)) {
      return this.refuse({ code: "notOffered", command }, "notAvailable");
    }
    const reply = this.runCommon(command, file);
    return reply.error ? reply : { ...reply, command };
  }

  /** Runs a line that may only hold the game's own moves. */
  runMoves(line: string): Reply {
    const parsed = this.game.rules.parseMoves(line);
    if (parsed.ok) return this.play(parsed.value);
    const { error } = parsed;
    const remark = { code: "mistyped", error } as const;
    return {
      played: [],
      remark,
      error: { code: error.code, message: this.say(remark), at: error.at },
    };
  }

  /** Plays moves in order, until one is refused or cut short, or the game ends. */
  play(moves: readonly unknown[]): Reply {
    const played: Played[] = [];
    for (const [i, move] of moves.entries()) {
      const dropsRest = i < moves.length - 1;
      const step = this.match.play(move);
      if (!step.ok) {
        const refusal = step.error;
        return { ...this.refuse({ code: "refused", refusal, dropsRest }, refusal.code), played };
      }
      played.push(step.value);
      if (this.match.status !== "playing") break;
      if (step.value.interrupted && dropsRest)
        return { ...this.tell({ code: "restDropped" }), played };
    }
    return { played };
  }

  /** The bot's next move, with its reason in words. Only for a game that has a bot. */
  advise(): { move: unknown; reason: string } {
    const { move, reason } = this.bot.advise(this.match.state);
    return { move, reason: this.words.explain?.(reason) ?? "" };
  }

  /** Files a match that has ended. Gives what there is to say of its score, and where its record is. */
  async finish(): Promise<{ news: Translated<string[]>; record?: string }> {
    const news = this.game.has.scoreTable
      ? await recordScore(this.storage.home, this.match, this.undoneScore)
      : inEachLanguage(() => []);
    const record = this.slot.finish(this.storage.keepsEveryRecord);
    return { news, record: record.ok ? record.value : undefined };
  }

  private get common(): (typeof PLAY_WORDS)[Language] {
    return PLAY_WORDS[this.lang];
  }

  private get bot(): NonNullable<GameDefinition["bot"]> {
    const { bot, rules } = this.game;
    if (!bot) throw new TypeError(`${rules.name} has no bot`);
    return bot;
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
    const { move, reason } = this.bot.advise(this.match.state);
    this.match.assisted = true;
    return this.tell(
      { code: "hint", move, reason },
      { hint: this.game.rules.formatMove(move), reason: this.words.explain?.(reason) ?? "" },
    );
  }

  private undo(): Reply {
    const { match } = this;
    if (match.moves.length === 0) {
      return this.refuse({ code: match.isWhole ? "nothingToUndo" : "undoStops" }, "nothingToUndo");
    }
    if (match.status !== "playing") {
      this.slot = new SaveSlot(this.storage.home, { match });
      // A score that was made with no help stands for good.
      if (match.assisted) this.undoneScore = scoreOf(match);
    }
    const move = match.undo();
    match.assisted = true;
    return this.tell({ code: "undone", move }, { undone: this.game.rules.formatMove(move) });
  }

  private save(file: string | undefined): Reply {
    const saved =
      file === undefined ? this.slot.save() : this.slot.saveAs(this.storage.files, file);
    if (!saved.ok) return this.refuse({ code: "notSaved", problem: saved.error }, saved.error.code);
    return this.tell({ code: "saved", file: saved.value }, { saved: saved.value });
  }

  /** If the game cannot be kept, the first `quit` only warns, so that it can be saved elsewhere. */
  private quit(): Reply {
    const kept = this.storage.keepsOnQuit && !this.warnedOfLoss ? this.slot.keep() : undefined;
    if (!kept || kept.ok) return { played: [] };
    this.warnedOfLoss = true;
    return this.refuse({ code: "notKept", problem: kept.error }, kept.error.code);
  }

  private tell(remark: Remark, fields?: Reply["fields"]): Reply {
    return { played: [], remark, notice: this.say(remark), fields };
  }

  /** `code` is the one that programs are given. */
  private refuse(remark: Remark, code: string = remark.code): Reply {
    return { played: [], remark, error: { code, message: this.say(remark) } };
  }

  private say(remark: Remark): string {
    return sayRemark(this.game, remark, this.lang);
  }
}

/** For a game that is only watched or simulated. */
function nowhere(): Storage {
  return { home: new MapStore(), files: new MapStore() };
}
