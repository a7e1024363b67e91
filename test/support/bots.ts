import { dealGame } from "../../bots/contest/games";
import type { GameJob } from "../../bots/game-job";
import { Referee } from "../../bots/referee";
import { gameNamed } from "../../games/catalogue";
import { valueOf } from "./rules";

/** A game for a bot. Any field of the job can be given, beside the seed and the settings. */
export function jobOf(name, given = {}) {
  const { seed, settings, ...more } = { seed: "7", settings: {}, ...given };
  const game = gameNamed(name);
  const dealt = valueOf(dealGame(game, valueOf(game.rules.checkSettings(settings)), seed));
  return { game: name, dealt, maxTurns: 1000, seconds: 3, lang: "en", ...more } as GameJob;
}

/** The referee of such a game, and the notes that it makes. */
export function refereeOf(name, more = {}) {
  const job = jobOf(name, more);
  const notes = [];
  return { notes, referee: new Referee(gameNamed(name), job.dealt, job, (n) => notes.push(n)) };
}

/** A program in Python, from its lines. */
export const python = (...lines) => ({ language: "python", source: lines.join("\n") }) as const;

/** A program in JavaScript, from its lines. */
export const javascript = (...lines) =>
  ({ language: "javascript", source: lines.join("\n") }) as const;
