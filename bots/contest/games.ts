import { ok, type Result } from "../../common/result";
import type { GameDefinition } from "../../games/core/definition";
import type { Conflict } from "../../games/core/settings";
import { deal } from "../../games/core/snapshot";
import type { Dealt } from "../game-job";
import { gameSeed } from "./seeds";

/** Settings under which this many seeds in a row deal no game are taken to make none. */
export const MAX_UNDEALT_IN_A_ROW = 30;

/** Deals the game of one seed, from checked settings. A level is one of the settings. */
export function dealGame(
  { rules }: GameDefinition,
  settings: object,
  seed: string,
): Result<Dealt, Conflict> {
  const dealt = deal(rules, settings, seed);
  return dealt.ok ? ok({ ...dealt.value, seed }) : dealt;
}

/** Deals a contest's games. A seed that deals none gives way to the next. */
export function dealGames(
  game: GameDefinition,
  settings: object,
  fullSeed: string,
  games: number,
): Result<Dealt[], Conflict> {
  const deals: Dealt[] = [];
  for (let n = 1; deals.length < games; n++) {
    const dealt = dealGame(game, settings, gameSeed(fullSeed, n));
    if (dealt.ok) deals.push(dealt.value);
    else if (deals.length === 0 && n === MAX_UNDEALT_IN_A_ROW) return dealt;
  }
  return ok(deals);
}
