import { wrap } from "comlink";
import { OUR_NAME, runContest } from "../../../../bots/contest/run";
import { languageOf } from "../../../../bots/program";
import type { Language } from "../../../../common/language";
import { ok, type Result } from "../../../../common/result";
import { uniqueId } from "../../../../games/core/storage/store";
import type { Refusal } from "../../engine/refusal";
import { openSandbox } from "../../sandbox";
import { crashOf, startWorker } from "../../shell/assets";
import type { draw } from "./dealer";
import { CONTEST_FORMAT, type Finished } from "./kept";
import { numberOf } from "./terms";

// Each interpreter may take 256 MB, and a tablet has many cores for its memory.
const MAX_JOBS = 4;

/** All that decides a contest. */
export type Entries = Pick<Finished, "terms" | "bots" | "leftOut">;

/** Deals the games and has every bot play them. It rejects if it is stopped. */
export async function playContest(
  entries: Entries,
  lang: Language,
  stop: AbortSignal,
  onGames: (count: number) => void,
): Promise<Result<Finished, Refusal>> {
  const { terms, bots } = entries;
  const drawn = await drawInWorker(entries, stop);
  if (!drawn.ok) return drawn;

  const { settings, seed, deals } = drawn.value;
  const maxTurns = numberOf(terms, "maxTurns");
  const contest = { game: terms.game, deals, maxTurns, seconds: numberOf(terms, "seconds"), lang };
  const jobs = Math.min(navigator.hardwareConcurrency, MAX_JOBS);
  const sandbox = openSandbox(jobs);
  const entrants = [
    ...bots.flatMap(({ name, extension, text: source }) => {
      const language = languageOf(extension);
      return language ? { name, play: sandbox.playerOf({ language, source }) } : [];
    }),
    { name: OUR_NAME, play: sandbox.playerOf() },
  ];
  try {
    const cards = await runContest(contest, entrants, { jobs, stop, onGames });
    const seeds = deals.map((dealt) => dealt.seed);
    const stamp = { ...CONTEST_FORMAT, id: uniqueId(), endedAt: Date.now() };
    return ok({ ...stamp, ...entries, settings, maxTurns, seed, seeds, cards });
  } finally {
    sandbox.close();
  }
}

async function drawInWorker(
  { terms, bots }: Entries,
  stop: AbortSignal,
): Promise<ReturnType<typeof draw>> {
  const worker = await startWorker("contest/dealer");
  try {
    stop.throwIfAborted();
    const stopped = new Promise<never>((_, reject) => {
      stop.addEventListener("abort", () => reject(stop.reason));
    });
    const sources = bots.map(({ text }) => text);
    return await Promise.race([
      wrap<typeof draw>(worker)(terms, sources),
      crashOf(worker),
      stopped,
    ]);
  } finally {
    worker.terminate();
  }
}
