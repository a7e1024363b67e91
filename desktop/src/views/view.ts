import type { GameTypes } from "../../../games/core/game";
import type { Canvas } from "../terminal/canvas";
import type { Key } from "../terminal/keys";
import type { Line, Span } from "../terminal/text";
import type { Language, Translated } from "../../../games/core/language";

/** A key or a command, and what it does. */
export type Usage = readonly [what: string, meaning: string];

/** The words for one setting. */
export interface SettingWords {
  /** Its question, and its line in `--help`. */
  readonly label: string;
  /** For a choice, a few words on each value. */
  readonly choices?: Readonly<Record<string, string>>;
  /** What happens when a setting with no default is left out. */
  readonly unset?: string;
}

/** Everything that a game says, in one language. */
export interface GameWords<T extends GameTypes = GameTypes> {
  readonly title: string;
  readonly tagline: string;
  /** The rules in a few paragraphs, for `help`. */
  readonly about: readonly string[];
  /** The game's own commands in line play. */
  readonly commands: readonly Usage[];
  /** The game's own keys on the full screen. A game without any is played by typing there too. */
  readonly keys?: readonly Usage[];
  readonly settings: Readonly<Record<string, SettingWords>>;
  /** What one move's events come to, in sentences. */
  narrate(events: readonly T["event"][], state: T["state"]): string[];
  /** A move as a player of this language would type it, for hints and undo. */
  move(move: T["move"]): string;
  refusal(refusal: T["refusal"]): string;
  /** Only for a game whose settings can clash. */
  conflict?(conflict: T["conflict"]): string;
  /** The figures beside a score. */
  tally(tally: Readonly<Record<string, number>>): string;
  /** The result of a finished game. */
  ending(state: T["state"], score: number): string;
}

/** How line play shows a state. */
export interface Page {
  readonly picture?: readonly Line[];
  /** Whether the picture comes after the story of the move, which would otherwise be its caption. */
  readonly followsStory?: boolean;
  /** What the picture shows, in words. `--no-art` prints this in its place. */
  readonly description?: readonly string[];
  /** What else a player needs to go on. */
  readonly facts?: readonly Line[];
}

/** Everything that a full-screen picture shows. */
export interface Scene<T extends GameTypes = GameTypes> {
  readonly state: T["state"];
  readonly seed: string;
  /** The events of the last few moves, the latest last. */
  readonly log: readonly (readonly T["event"][])[];
  /** An error, a hint or a confirmation, which lasts until the next key. */
  readonly notice?: Span;
  /** The keys that the controller handles. */
  readonly keys: readonly Usage[];
  /** False while the game plays itself or is over, when its own keys do nothing. */
  readonly listening: boolean;
}

/** One move as it was played. */
export interface Played<T extends GameTypes = GameTypes> {
  readonly before: T["state"];
  readonly move: T["move"];
  readonly events: readonly T["event"][];
  readonly after: T["state"];
}

/** One picture of an animation. */
export interface Frame<T extends GameTypes = GameTypes> {
  readonly ms: number;
  /** How many of the move's events have happened by now. */
  readonly told: number;
  draw(canvas: Canvas, scene: Scene<T>): void;
}

/** What a key does: give a command, change only the view ("used"), or nothing (undefined). */
export type KeyEffect = { readonly command: string } | "used" | undefined;

/** A game on the full screen. It may remember things that are no part of the game, like a cursor. */
export interface ScreenView<T extends GameTypes = GameTypes> {
  /** The smallest window in which the game can be played. */
  readonly smallest: { readonly columns: number; readonly rows: number };
  draw(canvas: Canvas, scene: Scene<T>): void;
  press(key: Key, state: T["state"]): KeyEffect;
  /** For a view with a command line: puts a mistyped line back, with the cursor on the error. */
  retype?(line: string, at: number): void;
  /** The pictures between two states. They are made one by one, as a key may end them. */
  animate(played: Played<T>): Iterable<Frame<T>>;
}

/** How one game looks and reads. */
export interface GameView<T extends GameTypes = GameTypes> {
  readonly words: Translated<GameWords<T>>;
  /** A small picture for the menu. */
  readonly emblem: readonly Line[];
  /** Whether line play clears the terminal at each move. */
  readonly clearsScreen?: boolean;
  /** The state after some events; with none, the state as it is first seen. */
  page(state: T["state"], events: readonly T["event"][], lang: Language): Page;
  /** What line play says just before it waits for a command. */
  prompt?(state: T["state"], lang: Language): string;
  openScreen(lang: Language): ScreenView<T>;
}
