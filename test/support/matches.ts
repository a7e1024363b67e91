import { gameNamed } from "../../games/catalogue";
import { dealMatch } from "../../games/core/opening";
import { Session } from "../../games/core/session";

/** A session of a new game, with no terminal and no file. */
export function newSession(game, given = {}, seed = "7", lang: "en" | "fr" = "en") {
  const definition = gameNamed(game);
  const dealt = dealMatch(definition, given, seed);
  if (dealt.ok === false) throw new Error(dealt.error.code);
  return new Session(definition, dealt.value, lang);
}

/** The commands with which the game's own bot plays it, to the end or up to `most` moves. */
export function botCommands(game, given = {}, seed = "7", most = Infinity) {
  const session = newSession(game, given, seed);
  const { match } = session;
  while (match.status === "playing" && match.moves.length < most)
    session.play([session.advise().move]);
  return match.moves;
}

/** Enough waiting to lose any game of Daleks. */
export const WAIT_TO_DIE = Array(300).fill("5");

/** Enter for each of the train's six questions. */
export const TRAIN_DEFAULTS = Array(6).fill("");
