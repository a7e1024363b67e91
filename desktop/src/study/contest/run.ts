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
  { jobs, stop, onGames }: Running,
): Promise<Scorecard[]> {
  const seats = entrants.map((entrant) => ({ entrant, card: new Scorecard(entrant.name) }));
  // Every job takes its next game from this one iterator. Bots take turns, for an even progress bar.
  const queue = contest.deals
    .flatMap((dealt, game) => seats.map((seat) => ({ ...seat, dealt, game })))
    .values();
  const running = new Set<BotProcess>();
  let isOver = false;
  const endAll = (): void => {
    isOver = true;
    for (const program of running) program.kill();
  };
  stop.addEventListener("abort", endAll);

  const job = async (): Promise<void> => {
    for (const { entrant, card, dealt, game } of queue) {
      if (isOver) return;
      // A game is never played again after a slow answer: the bot would have seen its draws.
      const program = new BotProcess(entrant, () => undefined, patientTimer());
      running.add(program);
      card.add(game, await playProgram(contest, dealt, program));
      program.kill();
      running.delete(program);
      onGames(1);
    }
  };
  await Promise.all(Array.from({ length: jobs }, job)).finally(endAll);
  stop.throwIfAborted();

  const ours = new Scorecard(OUR_NAME);
  for (const [game, dealt] of contest.deals.entries()) {
    ours.add(game, await playOurs(contest, dealt, stop));
    onGames(1);
  }
  return [...seats.map(({ card }) => card), ours];
}
