import { GAMES } from "../games/catalogue";

/** The games in which a program has choices to make. */
export const PLAYABLE = GAMES.filter(({ bot, isPureLuck }) => bot && !isPureLuck);
