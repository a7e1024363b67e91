// The game of the day. It follows from the date alone, so a whole class gets it with no server.

import type { GameDefinition } from "./definition";
import type { GivenSettings } from "./settings";

const DAY_MS = 24 * 60 * 60 * 1000;

/** What is played on a date. The date is also its seed. */
export interface DailyGame {
  readonly game: GameDefinition;
  readonly given: GivenSettings;
  /** As "2026-03-01". */
  readonly date: string;
}

/** The game of a date such as "2026-03-01", or undefined if that is no date. The games take turns. */
export function dailyGame(games: readonly GameDefinition[], date: string): DailyGame | undefined {
  const day = Date.parse(date) / DAY_MS;
  if (!(day >= 0) || daysAfter(date, 0) !== date) return undefined;
  const offered = games.filter(({ daily }) => daily);
  const game = offered[day % offered.length];
  return game?.daily && { game, given: game.daily, date };
}

/** The date so many days after another. */
export function daysAfter(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}
