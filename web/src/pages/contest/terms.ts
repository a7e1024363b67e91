// What a teacher chooses for a contest, as the form holds it.

import { CONTEST_GAMES } from "../../../../bots/contest/limits";
import { USUAL_SECONDS } from "../../../../bots/game-job";
import { usualMaxTurns } from "../../../../bots/referee";
import { gameOf } from "../../../../bots/playable";
import type { SettingSpec } from "../../../../games/core/settings";
import type { Options } from "../../engine/settings";

/** The numbers of a contest that are no settings of its game. */
export type NumberName = "games" | "maxTurns" | "seconds";

/** A contest's terms. What is left alone is undefined. */
export interface Terms extends Options, Partial<Readonly<Record<NumberName, string>>> {
  readonly game: string;
  readonly seed?: string;
}

/** What one of the numbers may be, and what it is if left alone. */
export function specOf(terms: Terms, name: NumberName): SettingSpec & { default: number } {
  const ranges = {
    games: CONTEST_GAMES,
    maxTurns: { max: 100_000, default: usualMaxTurns(gameOf(terms)) },
    seconds: { max: 3600, default: USUAL_SECONDS },
  };
  return { kind: "integer", min: 1, ...ranges[name] };
}

/** One of the numbers, which the form has checked. */
export function numberOf(terms: Terms, name: NumberName): number {
  return Number(terms[name] ?? specOf(terms, name).default);
}
