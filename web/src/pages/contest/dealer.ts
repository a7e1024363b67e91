// Deals a contest's games. It runs in a worker, as each layout of the train takes a search.

import { gameOf } from "../../../../bots/playable";
import { dealGames } from "../../../../bots/contest/games";
import { contestSeed, type ContestSeed } from "../../../../bots/contest/seeds";
import type { Dealt } from "../../../../bots/game-job";
import { ok, type Result } from "../../../../common/result";
import type { Refusal } from "../../engine/refusal";
import { readFileOptions, refuseSettings } from "../../engine/settings";
import { numberOf, type Terms } from "./terms";

/** A contest's games, and what they came from. */
export interface Draw {
  readonly settings: object;
  readonly seed: ContestSeed;
  readonly deals: readonly Dealt[];
}

/** The games that the command deals on the same terms, for bots with these texts. */
export function draw(terms: Terms, sources: readonly string[]): Result<Draw, Refusal> {
  const game = gameOf(terms);
  const read = readFileOptions(game, terms);
  if (!read.ok) return read;
  const settings = game.rules.checkSettings({ ...game.contest?.settings, ...read.value.given });
  if (!settings.ok) return refuseSettings(game, settings.error);
  const seed = contestSeed(terms.seed, sources);
  const deals = dealGames(game, settings.value, seed.full, numberOf(terms, "games"));
  if (!deals.ok) return refuseSettings(game, deals.error);
  return ok({ settings: settings.value, seed, deals: deals.value });
}
