import { gameNamed } from "../../games/catalogue";
import { newSession } from "./matches";

export const DALEKS = gameNamed("daleks").levels;
export const TRAIN = gameNamed("train").levels;

/** The text of a level with these lines under its header. */
export const levelOf = (...lines: string[]) => ["recre-level version 1", ...lines, ""].join("\n");

/** A session of a level, after these lines. */
export function playing(game, level, lines: string[] = [], given = {}, lang: "en" | "fr" = "en") {
  const session = newSession(game, { level, ...given }, "1", lang);
  for (const line of lines) expect(session.run(line).error).toBeUndefined();
  return session;
}

/** The `state` of JSON play. */
export const published = ({ game, match }): Record<string, never> =>
  game.rules.publish(match.state);

/** Follows the hints to the end of a game, and gives each one's reason. */
export function followHints({ game, match }) {
  const reasons = [];
  while (match.status === "playing" && reasons.length < 200) {
    const { move, reason } = game.bot.advise(match.state);
    expect(match.play(move).ok).toBe(true);
    reasons.push(reason);
  }
  return reasons;
}
