import { GAMES } from "../games/catalogue";
import type { GameDefinition } from "../games/core/definition";

/** The games in which a program has choices to make. */
export const PLAYABLE = GAMES.filter(({ bot, isPureLuck }) => bot && !isPureLuck);

/** The game of a contest or an exercise. It throws if no program can play it. */
export function gameOf({ game }: { readonly game: string }): GameDefinition {
  const found = PLAYABLE.find(({ rules }) => rules.name === game);
  if (!found) throw new TypeError(`No bot plays ${game}`);
  return found;
}
