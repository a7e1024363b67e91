/** The most bots in a contest. */
export const MAX_BOTS = 500;

/** The largest file that is taken for a bot. */
export const MAX_BOT_MEGABYTES = 10;

/** The games that each bot plays. */
export const CONTEST_GAMES = { max: 1000, default: 20 } as const;
