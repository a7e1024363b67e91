/** How a run of games is carried out. None of this changes its result. */
export interface Running {
  /** How many games are played at once. */
  readonly jobs: number;
  /** Abandons the run. */
  readonly stop: AbortSignal;
  /** Told each time that more games have ended. */
  onGames(count: number): void;
}

/** Plays games `jobs` at a time. If the run is abandoned or one fails, `play`'s signal is raised. */
export async function playEach<Game>(
  games: IterableIterator<Game>,
  { jobs, stop, onGames }: Running,
  play: (game: Game, stop: AbortSignal) => Promise<void>,
): Promise<void> {
  stop.throwIfAborted();
  const stoppers = Array.from({ length: jobs }, () => new AbortController());
  const stopAll = (): void => stoppers.forEach((stopper) => stopper.abort(stop.reason));
  stop.addEventListener("abort", stopAll);

  const work = async ({ signal }: AbortController): Promise<void> => {
    // Every job takes its next game from the one iterator.
    for (const game of games) {
      await play(game, signal);
      signal.throwIfAborted();
      onGames(1);
    }
  };
  await Promise.all(stoppers.map(work)).finally(stopAll);
}
