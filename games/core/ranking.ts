// From finished matches to tables of scores.

import { dequal } from "dequal/lite";
import type { Game } from "./game";
import { levelText, puzzleText } from "./levels/text";
import { hashMoves, type Match } from "./match";
import type { Score } from "./storage/score-format";

/** The rows that a table of scores shows. */
export const BEST = 10;

/** The player's name, in a game that has a setting called `name`. */
export function playerName({ name }: { name?: string }): string | undefined {
  return name;
}

/** The score of a match that has ended. */
export function scoreOf(match: Match): Score {
  const { game, state, score, status, assisted, isWhole, seed, moves } = match;
  // A name does not change the game, so it goes beside the score and not into its table's settings.
  const { name, ...settings }: { name?: string } = state.settings;
  return {
    game: game.name,
    settings,
    score,
    status: status === "won" ? "won" : "lost",
    tally: game.tally(state),
    assisted,
    earned: isWhole,
    seed,
    name,
    movesHash: hashMoves(moves),
    date: new Date().toISOString(),
  };
}

/** Whether a score counts. Those from before this was recorded all do. */
export function isEarned({ earned = true }: Score): boolean {
  return earned;
}

/** A text that is the same for games that can be compared. A level's title and idea do not count. */
export function tableKey({ game, settings }: Pick<Score, "game" | "settings">): string {
  const level = levelText(settings);
  return JSON.stringify([game, level ? puzzleText(level) : Object.entries(settings).sort()]);
}

/** Whether two scores are one player's very same game, move for move, whenever each was played. */
export function isSameResult(a: Score, b: Score): boolean {
  const fields = ["movesHash", "seed", "name", "score", "assisted", "earned"] as const;
  return (
    a.movesHash !== undefined &&
    fields.every((field) => a[field] === b[field]) &&
    tableKey(a) === tableKey(b)
  );
}

/** The scores in tables, one for each {@link tableKey}: the best first, but any not earned last. */
export function rankScores(scores: readonly Score[]): Score[][] {
  const tables = new Map<string, Score[]>();
  for (const score of scores) {
    const key = tableKey(score);
    const table = tables.get(key) ?? [];
    table.push(score);
    tables.set(key, table);
  }
  const better = (a: Score, b: Score): number =>
    Number(isEarned(b)) - Number(isEarned(a)) ||
    b.score - a.score ||
    Number(a.assisted) - Number(b.assisted);
  return [...tables.values()].map((table) => table.sort(better));
}

/** A game's best earned score under its usual settings, if any is above 0. */
export function recordOf(game: Game, scores: readonly Score[]): Score | undefined {
  const counted = scores.filter(
    (each) => each.game === game.name && each.score > 0 && isEarned(each),
  );
  return rankScores(counted)
    .flatMap((table) => table.slice(0, 1))
    .find(({ settings }) => Object.keys(unusualSettings(game, settings)).length === 0);
}

/** The fewest options that give these settings: one is left out if the game would fill it in. */
export function unusualSettings(game: Game, settings: object): Record<string, unknown> {
  const level = levelText(settings);
  if (level) return { level };
  const entries = Object.entries(settings).filter(([setting, value]) => {
    const without = game.checkSettings({ ...settings, [setting]: undefined });
    return !without.ok || !dequal(new Map(Object.entries(without.value)).get(setting), value);
  });
  return Object.fromEntries(entries);
}
