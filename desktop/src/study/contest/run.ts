import { playEach } from "../bot-pool";
import { BotProcess, type Launch } from "../bot-process";
import type { Running } from "../threads";
import { patientTimer } from "../timers";
import { playOurs, playProgram, type Contest } from "./games";
import { Scorecard } from "./scorecard";

/** The name under which our own bot takes part. */
export const OUR_NAME = "recre";

/** A student's bot. */
export interface Entrant extends Launch {
  readonly name: string;
}

/** Lets every entrant, then our bot, play every game. However it ends, no program is left running. */
export async function runContest(
  contest: Contest,
  entrants: readonly Entrant[],
  running: Running,
): Promise<Scorecard[]> {
  const seats = entrants.map((entrant) => ({ entrant, card: new Scorecard(entrant.name) }));
  // Bots take turns, for an even progress bar.
  const queue = contest.deals.flatMap((dealt, game) =>
    seats.map((seat) => ({ ...seat, dealt, game })),
  );
  await playEach(queue.values(), running, async ({ entrant, card, dealt, game }, watch) => {
    // A game is never played again after a slow answer: the bot would have seen its draws.
    const program = new BotProcess(entrant, () => undefined, patientTimer());
    watch(program);
    card.add(game, await playProgram(contest, dealt, program));
  });

  const ours = new Scorecard(OUR_NAME);
  for (const [game, dealt] of contest.deals.entries()) {
    ours.add(game, await playOurs(contest, dealt, running.stop));
    running.onGames(1);
  }
  return [...seats.map(({ card }) => card), ours];
}
