// What a game's drawn view is. A folder here, named after its game, is all that it takes.

import type { FunctionComponent } from "preact";
import type { GameTypes } from "../../../games/core/game";
import type { Language, Translated } from "../../../common/language";
import type { Puzzle } from "../../../games/core/levels/level";
import type { Played } from "../../../games/core/match";
import type { Reply } from "../../../games/core/session";
import type { GivenSettings } from "../../../games/core/settings";
import type { Usage } from "../../../games/core/words";

/** What a view is given. It holds no rules: it draws `state`, and asks for moves. */
export interface ViewProps<T extends GameTypes = GameTypes> {
  readonly state: T["state"];
  /**
   * The moves that have just led to `state`, to animate. Empty after a deal, a load, an undo or a
   * jump in a replay: the view then shows `state` at once. It is a new array at each change and at
   * no other time, so an effect can depend on it.
   */
  readonly played: readonly Played<T>[];
  /** Goes up by one whenever `played` changes. As a `key`, it restarts a CSS animation. */
  readonly beat: number;
  readonly lang: Language;
  /** False once the game is over, and while the bot or a replay plays. */
  readonly canPlay: boolean;
  /** Whether to draw the game alone, with no control and no key, as beside a program. */
  readonly isBare?: boolean;
  /** The move that a hint suggests for `state`, if one was asked for. */
  readonly hint: T["move"] | undefined;
  /** The line that is being typed in the orders field, which has not run yet. */
  readonly draft?: string;
  /** Whether the player has asked for no motion. */
  readonly reducedMotion: boolean;
  /**
   * Plays moves in order. The page tells what came of them, a refusal included. It plays nothing
   * for the second half of a double tap whose first half played another move.
   */
  play(...moves: T["move"][]): Reply;
  /** The game's exact analysis of these settings, worked out in the worker. */
  analyse(): Promise<object>;
}

/** How a game's levels look on their map and in the editor. Screen readers skip both pictures. */
export interface LevelArt {
  /** A whole level, before its first move. */
  readonly Picture: FunctionComponent<{ puzzle: Puzzle }>;
  /** One square cell that holds this symbol of a map. */
  readonly Cell: FunctionComponent<{ symbol: string }>;
}

/** What a view's own fields on the start screen are given: the form's settings, still unchecked. */
export interface FieldsProps {
  readonly given: GivenSettings;
  readonly lang: Language;
  change(settings: GivenSettings): void;
}

/** What `games/<name>/index.tsx` exports as `view`. */
export interface GameView<T extends GameTypes = GameTypes> {
  /** Draws the game and its controls, in a box that it fills. */
  readonly Board: FunctionComponent<ViewProps<T>>;
  /** How to play on this screen, in a line or two. It follows the rules in the explanation. */
  readonly howTo: Translated<readonly string[]>;
  /** The keys that the board listens to. */
  readonly keys: Translated<readonly Usage[]>;
  /** Whether typed orders are always on show. Otherwise they are one button away. */
  readonly showsOrders?: boolean;
  /** For a game that has levels. Without it, they are shown as their symbols. */
  readonly levelArt?: LevelArt;
  /** Settings that a plain field would not suit, and what the start screen draws in their place. */
  readonly own?: {
    readonly settings: readonly string[];
    readonly Fields: FunctionComponent<FieldsProps>;
  };
  /** In a game for several players, whose turn it is. A double tap never plays for two of them. */
  turnOf?(state: T["state"]): number;
  /** What the end screen shows above the result, in a game that has more to show than a score. */
  readonly Finale?: FunctionComponent<Pick<ViewProps<T>, "state" | "lang">>;
  /** The milliseconds that these moves take to animate. The bot and the end screen wait as long. */
  duration(played: readonly Played<T>[]): number;
}
