import type { Dealt, GameJob, Player } from "../game-job";
import { playEach, type Running } from "../pool";
import { Scorecard } from "./scorecard";

/** The name under which our own bot takes part. */
export const OUR_NAME = "recre";

/** All that decides a contest, but its entrants. */
export interface Contest extends Pick<GameJob, "game" | "maxTurns" | "seconds" | "lang"> {
  readonly deals: readonly Dealt[];
}

/** A bot that takes part. */
export interface Entrant {
  readonly name: string;
  readonly play: Player;
}

/** Lets every entrant play every game, and gives their cards in the same order. */
export async function runContest(
  { deals, ...terms }: Contest,
  entrants: readonly Entrant[],
  running: Running,
): Promise<Scorecard[]> {
  const seats = entrants.map(({ name, play }) => ({ play, card: new Scorecard(name) }));
  // Bots take turns, for an even progress bar.
  const queue = deals.flatMap((dealt, game) => seats.map((seat) => ({ ...seat, dealt, game })));
  await playEach(queue.values(), running, async ({ play, card, dealt, game }, stop) => {
    card.add(game, await play({ ...terms, dealt, hidesSeed: true }, { stop }));
  });
  return seats.map(({ card }) => card);
}
