// What a page is. A folder here is all that it takes: `pages/guide` answers at `#/guide`.

import type { FunctionComponent } from "preact";
import type { GameDefinition } from "../../../games/core/definition";
import type { Language, Translated } from "../../../common/language";
import type { Match } from "../../../games/core/match";
import type { Bookmark } from "./router";

/** What a page is given. */
export interface PageProps {
  readonly lang: Language;
  /** What follows its name in the address: `#/guide/marking` gives ["marking"]. */
  readonly path: readonly string[];
  readonly query: URLSearchParams;
}

/** What a page's addition to a game's start screen is given. */
export interface StartProps {
  readonly lang: Language;
  readonly game: GameDefinition;
}

/** What a page's addition to a game's end screen is given. The score is already recorded. */
export interface EndingProps extends StartProps {
  readonly match: Match;
  /** The options in the game's address. */
  readonly query: URLSearchParams;
}

/** The doors of the home page, in order. */
export const DOORS = ["play", "code", "teach"] as const;

/** One of {@link DOORS}. */
export type Door = (typeof DOORS)[number];

/** What `pages/<name>/entry.tsx` exports as `entry`. Every visitor loads it, so it stays small. */
export interface PageEntry {
  /** Only the home page shows the tagline. */
  readonly words: Translated<{ readonly title: string; readonly tagline?: string }>;
  /** Where the home page offers it: among the games, or behind a door. With none, only links lead to it. */
  readonly section?: "games" | Door;
  /** The page that leads to it. The home page offers it only in a copy of the site that lacks that one. */
  readonly standsInFor?: string;
  /** Its place in that section, from 1. */
  readonly place?: number;
  /** Its picture on the home page: 320 by 200 among the games, and 48 by 48 elsewhere. */
  readonly Art?: FunctionComponent;
  /** Whether it gets a box that fills the window, as a game does, and not a scrolling column. */
  readonly fillsWindow?: boolean;
  /** For a game: the way back into the latest one that is unfinished, which its card then offers. */
  unfinished?(): Bookmark | undefined;
  load(): Promise<{ Page: FunctionComponent<PageProps> }>;
  /** What it adds to the start screen of every game. It may draw nothing. */
  loadStart?(): Promise<{ Start: FunctionComponent<StartProps> }>;
  /** What it adds to every end screen. */
  loadEnding?(): Promise<{ Ending: FunctionComponent<EndingProps> }>;
}
