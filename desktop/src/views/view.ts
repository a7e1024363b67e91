import type { GameTypes } from "../../../games/core/game";
import type { Language } from "../../../common/language";
import type { Played } from "../../../games/core/match";
import type { Usage } from "../../../games/core/words";
import type { Canvas } from "../terminal/canvas";
import type { Key } from "../terminal/keys";
import type { Line, Span } from "../terminal/text";
import type { Look } from "./study/figures";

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

/** How one game looks in a terminal. */
export interface GameView<T extends GameTypes = GameTypes> {
  /** A small picture for the menu. */
  readonly emblem?: readonly Line[];
  /** Whether line play clears the terminal at each move. */
  readonly clearsScreen?: boolean;
  /** The state after some events; with none, the state as it is first seen. */
  page(state: T["state"], events: readonly T["event"][], lang: Language): Page;
  /** What line play says just before it waits for a command. */
  prompt?(state: T["state"], lang: Language): string;
  openScreen(lang: Language): ScreenView<T>;
  /** Only for a game that can be solved exactly: what `recre analyse` prints. */
  analysis?(settings: T["settings"], analysis: object, lang: Language, look: Look): Line[];
}
