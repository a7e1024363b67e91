// Our bots play in worker threads. Each takes the next game from one shared counter, so no core
// waits while another has a queue, and the main thread stays free for the progress bar and Ctrl-C.

import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Running } from "../../../bots/pool";
import { playGame, type Experiment } from "./experiment";
import type { GameDefinition } from "../../../games/core/definition";
import { addOutcome, addTotals, noGames, type Totals } from "./totals";

/** What a thread is given. */
export interface Assignment {
  readonly experiment: Experiment;
  readonly player: "bot" | "baseline";
  /** One number, shared by all the threads: how many games have been taken. */
  readonly taken: Int32Array;
}

const REPORT_EVERY_MS = 100;

/** Left alone, V8 keeps enlarging its space for short-lived objects over a long run. */
const LIMITS = { maxYoungGenerationSizeMb: 6 };

/** The threads worth starting. One beyond the cores would only cost time and memory. */
export function threadsFor(jobs: number, games: number, cores = availableParallelism()): number {
  return Math.min(jobs, games, cores);
}

/** Plays an experiment in threads that each run `workerFile`, which must call {@link playShare}. */
export async function playInThreads(
  workerFile: string,
  experiment: Experiment,
  player: Assignment["player"],
  { jobs, stop, onGames }: Running,
): Promise<Totals> {
  const taken = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const workerData: Assignment = { experiment, player, taken };
  const workers = Array.from({ length: threadsFor(jobs, experiment.games) }, () => {
    return new Worker(workerFile, { workerData, resourceLimits: LIMITS });
  });

  const totals = noGames();
  try {
    return await new Promise<Totals>((resolve, reject) => {
      stop.throwIfAborted();
      stop.addEventListener("abort", () => reject(stop.reason));
      for (const worker of workers) {
        worker.on("error", reject);
        worker.on("message", (latest: Totals) => {
          addTotals(totals, latest);
          onGames(latest.games + latest.undealt);
          if (totals.games + totals.undealt === experiment.games) resolve(totals);
        });
      }
    });
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** One thread's work: play games until none is left. */
export function playShare(
  definition: GameDefinition,
  assignment: Assignment,
  send: (latest: Totals) => void,
): void {
  const { experiment, player, taken } = assignment;
  const bot = player === "bot" ? definition.bot : definition.simulation?.baseline?.bot;
  if (!bot) throw new TypeError(`${experiment.game} has no ${player}`);
  const nextGame = (): number => Atomics.add(taken, 0, 1) + 1;

  let totals = noGames();
  let reported = Date.now();
  for (let game = nextGame(); game <= experiment.games; game = nextGame()) {
    const outcome = playGame(definition, experiment, bot, game);
    if (outcome.ok) addOutcome(totals, outcome.value);
    else totals.undealt++;
    if (Date.now() - reported >= REPORT_EVERY_MS) {
      send(totals);
      totals = noGames();
      reported = Date.now();
    }
  }
  send(totals);
}
