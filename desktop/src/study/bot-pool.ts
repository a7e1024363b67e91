import type { BotProcess } from "./bot-process";
import type { Running } from "./threads";

/**
 * Plays games `jobs` at a time. `play` starts a program for its game and hands it to `watch`, so that
 * it is ended with that game, or with the run, however that ends.
 */
export async function playEach<Game>(
  games: IterableIterator<Game>,
  { jobs, stop, onGames }: Running,
  play: (game: Game, watch: (program: BotProcess) => void) => Promise<void>,
): Promise<void> {
  const programs = new Map<number, BotProcess>();
  let isOver = false;
  const endAll = (): void => {
    isOver = true;
    for (const program of programs.values()) program.kill();
  };
  stop.addEventListener("abort", endAll);

  const work = async (_: unknown, job: number): Promise<void> => {
    // Every job takes its next game from the one iterator.
    for (const game of games) {
      await play(game, (program) => programs.set(job, program));
      programs.get(job)?.kill();
      if (isOver) return;
      onGames(1);
    }
  };
  await Promise.all(Array.from({ length: jobs }, work)).finally(endAll);
  stop.throwIfAborted();
}
