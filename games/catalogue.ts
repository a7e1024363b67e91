import * as listed from ".";
import { hasLevels, type GameDefinition } from "./core/definition";
import { fold } from "../common/vocabulary";

const LAST_PLACE = Number.MAX_SAFE_INTEGER;

/**
 * Every game, in the menu's order. Each one's own types are forgotten here, so that they fit in one
 * list. That is safe because shared code only hands a game what that same game made.
 */
export const GAMES: readonly GameDefinition[] = Object.values(listed)
  .map((game) => game as unknown as GameDefinition)
  .sort((a, b) => (a.place ?? LAST_PLACE) - (b.place ?? LAST_PLACE));

/** Those that have levels. */
export const GAMES_WITH_LEVELS = GAMES.filter(hasLevels);

/** The game with this name, in either language. */
export function gameNamed(name: string): GameDefinition | undefined {
  const word = fold(name);
  return GAMES.find(({ rules, otherNames }) => rules.name === word || otherNames?.includes(word));
}
