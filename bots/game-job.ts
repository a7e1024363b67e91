// One game for a bot to play, and what comes of it. All of it is plain data, which a thread can send.

import type { Language } from "../common/language";
import type { Save, SeededStep } from "../games/core/snapshot";
import type { Forfeit } from "./forfeit";
import type { ProgramError } from "./program";

/** A game as it was dealt, with its seed. */
export interface Dealt extends SeededStep {
  readonly seed: string;
}

/** How a game is refereed. */
export interface Terms {
  /** The turns after which it is stopped. */
  readonly maxTurns: number;
  /** The language of the errors that the bot is sent. */
  readonly lang: Language;
  /** Whether the bot reads "hidden" in place of the seed. One in the sandbox always does. */
  readonly hidesSeed?: boolean;
  /** Whether the result's save may lack the first moves, so that a long game takes no memory. */
  readonly forgetsMoves?: boolean;
}

/** A game for a bot to play. */
export interface GameJob extends Terms {
  /** The game's name. */
  readonly game: string;
  readonly dealt: Dealt;
  /** The time for each answer. */
  readonly seconds: number;
  /** Whether each line that a Python program runs is noted, to step through it. */
  readonly traces?: boolean;
}

/** The time for each answer, unless the user says otherwise. */
export const USUAL_SECONDS = 3;

/** More time for the first answer, in which a program has to start. */
export const START_SECONDS = 2;

/** A command that played nothing, or not all that it asked for. `line` is the program's. */
export interface Refusal {
  readonly command: string;
  readonly code: string;
  readonly message: string;
  readonly line?: number;
}

/** Something that a bot did. `line` is the line of its program that did it, where that is known. */
export type Note =
  | { readonly type: "move"; readonly command: string; readonly line?: number }
  | ({ readonly type: "refused" } & Refusal)
  | { readonly type: "print"; readonly text: string; readonly line?: number }
  | { readonly type: "line"; readonly line: number }
  /** No more notes of this type follow, as there were too many. */
  | { readonly type: "cut"; readonly of: "refused" | "print" | "line" };

/** How a game ended. A forfeited game keeps the score that it had. */
export interface GameResult {
  readonly end: "won" | "lost" | "capped";
  readonly score: number;
  readonly turns: number;
  readonly moves: number;
  readonly save: Save;
  readonly forfeit?: Forfeit;
  /** The error that ended the program, even if the game was over by then. */
  readonly error?: ProgramError;
  readonly refused?: { readonly count: number; readonly first: Refusal };
}

/** How a caller follows a game. */
export interface Following {
  /** Abandons the game: its promise rejects with the signal's reason. */
  readonly stop?: AbortSignal;
  /** Given each note, in order, as the game goes. */
  onNote?(note: Note): void;
}

/** A bot of any kind. Each game starts it afresh. */
export type Player = (job: GameJob, following: Following) => Promise<GameResult>;
