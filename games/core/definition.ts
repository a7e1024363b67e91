import type { Bot } from "./bot";
import type { Game, GameTypes } from "./game";
import type { Language, Translated } from "../../common/language";
import type { Levels } from "./levels/level";
import type { Played } from "./match";
import type { Problem, Result } from "../../common/result";
import type { GivenSettings } from "./settings";
import type { StoreProblem } from "./storage/store";
import type { GameWords } from "./words";

/** One game, whole: what its folder exports. Shared code knows a game by this alone. */
export interface GameDefinition<T extends GameTypes = GameTypes, Reason extends Problem = Problem> {
  readonly rules: Game<T>;
  readonly words: Translated<GameWords<T, Reason>>;
  /** What a player is offered. Hints need a bot, and words that explain its reasons. */
  readonly has: { readonly hints: boolean; readonly undo: boolean; readonly scoreTable: boolean };
  /** The player that gives hints, and that one can watch or simulate. */
  readonly bot?: Bot<T, Reason>;
  /** Whether no move involves a choice. The bot then plays the game, unless told otherwise. */
  readonly isPureLuck?: boolean;
  /** Its place in menus, from 1. Games without one come last. */
  readonly place?: number;
  /** Other names for its command, in lower case and without accents. */
  readonly otherNames?: readonly string[];
  readonly setup?: Setup;
  readonly fileOptions?: FileOptions;
  /** For a game that has levels. Its `fileOptions` then come from `levelOption`. */
  readonly levels?: Levels;
  /** For a game that takes its turn as the game of the day: the settings that it is played under. */
  readonly daily?: GivenSettings;
  readonly simulation?: Simulation<T>;
  readonly contest?: ContestTerms<T>;
  /** Solves the game exactly. The result is plain JSON. */
  analyse?(settings: T["settings"]): object;
}

/** A game that has levels. */
export type GameWithLevels = GameDefinition & { readonly levels: Levels };

/** Whether a game has levels. */
export function hasLevels(game: GameDefinition): game is GameWithLevels {
  return game.levels !== undefined;
}

/** How a new game gets its settings. Every setting is also an option. */
export interface Setup {
  /** The setting that its command takes as an argument, as in `recre snakes 3`. */
  readonly argument?: string;
  /** The settings that a new game asks for, unless an option has given them. */
  readonly asks?: readonly string[];
  /** Those that it also asks for when started from the menu. */
  readonly menuAsks?: readonly string[];
  /** In a game of pure luck, those that the menu asks of people who choose to play by hand. */
  readonly byHandAsks?: readonly string[];
  /** Whether it opens by offering a new game or a saved one. */
  readonly offersLoad?: boolean;
}

/** Options that are no settings themselves, but name or describe a file that settings come from. */
export interface FileOptions {
  /** Each option, with what it takes. One that takes "files" can be repeated, and gives a list. */
  readonly takes: Readonly<Record<string, "file" | "files" | "number">>;
  /** Replaces those options by the settings that they stand for. It is called only if one is given. */
  read(given: GivenSettings, open: OpenFile, lang: Language): Result<ReadOptions, Explained>;
}

/** Gives a file's bytes: from the disk in a terminal, from the user's hand in a browser. */
export type OpenFile = (name: string, maxMegabytes: number) => Result<Uint8Array, StoreProblem>;

/** Settings that are ready to check, and perhaps a sentence about the file that they came from. */
export interface ReadOptions {
  readonly given: GivenSettings;
  readonly notice?: string;
}

/** A problem that is already in words. */
export interface Explained extends Problem {
  readonly message: string;
}

/** What a simulation does differently for one game. A new game needs none of it. */
export interface Simulation<T extends GameTypes = GameTypes> {
  /** A naive player to show beside the good one, and the JSON field that holds its results. */
  readonly baseline?: { readonly bot: Bot<T>; readonly field: string };
  /** The turns after which a game is stopped, unless the user says otherwise. */
  readonly maxTurns?: number;
  /** Replaces the game's own score, where that says nothing of a game that was stopped. */
  score?(state: T["state"]): number;
  /** In a game for several players, how many there are. */
  seats?(settings: T["settings"]): number;
  /** In a game for several players, the seat that won. */
  winner?(state: T["state"]): number | null;
}

/** What a contest between bots does differently for one game. A new game needs none of it. */
export interface ContestTerms<T extends GameTypes = GameTypes> {
  /** Settings that take the place of the game's defaults. */
  readonly settings?: GivenSettings;
  /** Whether a dealt game goes on until it is lost, so that only its score can be asked for. */
  readonly isEndless?: boolean;
  /** The game's turns that a move took, where that is not always one. */
  turnsIn?(played: Played<T>): number;
  /** For a move that repeats another for many turns, that other move. */
  oneTurnOf?(move: T["move"]): T["move"] | undefined;
}
