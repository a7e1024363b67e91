// What the screens of a game in play are given.

import type { Language } from "../../../common/language";
import type { GameView } from "../games/view";
import type { LiveGame } from "./live-game";

/** A game in play. */
export interface PlayingProps {
  readonly live: LiveGame;
  readonly view: GameView;
  /** The options that deal this game, its seed included. */
  readonly query: URLSearchParams;
  readonly lang: Language;
}

/** One of the dialogs that can open over it. */
export type DialogName = "welcome" | "help" | "share" | "menu" | "log" | "replay" | "ending";

/** What each of them is given. */
export interface DialogProps extends PlayingProps {
  open(name: DialogName): void;
  close(): void;
}
