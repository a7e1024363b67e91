// What the benchmark of the sandbox runs in a page of the site.

import { dealGames } from "../../bots/contest/games";
import type { Dealt } from "../../bots/game-job";
import type { Program } from "../../bots/program";
import { gameNamed } from "../../games/catalogue";
import { openSandbox } from "../../web/src/sandbox";

const TERMS = { maxTurns: 1000, seconds: 3, lang: "en" } as const;

function dealsOf(name: string, games: number): Dealt[] {
  const game = gameNamed(name);
  const settings = game?.rules.checkSettings({ ...game.contest?.settings });
  const deals = game && settings?.ok ? dealGames(game, settings.value, "bench", games) : undefined;
  if (!deals?.ok) throw new Error(`No game of ${name} was dealt.`);
  return deals.value;
}

/** The milliseconds that each of these many runs takes, with its lines traced. */
export async function runs(program: Program, game: string, count: number): Promise<number[]> {
  const sandbox = openSandbox();
  const times: number[] = [];
  for (const dealt of dealsOf(game, count)) {
    const start = performance.now();
    const job = { ...TERMS, game, dealt, traces: true };
    const { forfeit } = await sandbox.play(program, job, { onNote: () => undefined });
    if (forfeit) throw new Error(JSON.stringify(forfeit));
    times.push(performance.now() - start);
  }
  sandbox.close();
  return times;
}
