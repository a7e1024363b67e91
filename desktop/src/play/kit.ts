import type { Bot } from "../../../games/core/bot";
import type { Game, GameTypes } from "../../../games/core/game";
import type { Problem } from "../../../games/core/result";
import type { Translated } from "../../../games/core/language";
import type { GameView } from "../views/view";

/** The parts of one game, put together. */
export interface Kit<T extends GameTypes = GameTypes, Reason extends Problem = Problem> {
  readonly rules: Game<T>;
  readonly view: GameView<T>;
  readonly bot: Bot<T, Reason>;
  /**
   * The bot's reasons in words. A game without them is pure luck: it plays itself unless told
   * otherwise, and has no hints, undo or ranking.
   */
  readonly hints?: Translated<(reason: Reason) => string>;
  /** The setting that its command takes as an argument, as in `recre snakes 3`. */
  readonly argument?: string;
  /** The settings that a new game asks for, unless an option has given them. */
  readonly asks?: readonly string[];
  /** Those that it also asks for when started from the menu. */
  readonly menuAsks?: readonly string[];
  /** Whether it opens by offering a new game or a saved one. */
  readonly offersLoad?: boolean;
}

/**
 * Checks that a game's parts agree on its types, then forgets those types so that all games fit in
 * one list. That is safe because controllers only hand a part what another part of the kit made.
 */
export function kitOf<T extends GameTypes, Reason extends Problem>(parts: Kit<T, Reason>): Kit {
  return parts as unknown as Kit;
}
