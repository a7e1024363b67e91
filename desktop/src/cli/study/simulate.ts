import { availableParallelism } from "node:os";
import path from "node:path";
import type { Running } from "../../../../bots/pool";
import { usualMaxTurns } from "../../../../bots/referee";
import { randomSeed } from "../../../../games/core/opening";
import type { GameDefinition } from "../../../../games/core/definition";
import { findConflict, type Experiment } from "../../study/experiment";
import { playOwnBot } from "../../study/own-bot";
import { openSandbox } from "../../study/sandbox-host";
import { statisticsOf, type Statistics } from "../../study/statistics";
import { playInThreads } from "../../study/threads";
import type { Totals } from "../../study/totals";
import {
  playerLabel,
  simulationLines,
  type Column,
  type Player,
} from "../../views/study/simulation";
import { catchSignals, type Context } from "../call/context";
import { checkedSettings, givenSettings, settingsError } from "../call/settings";
import { numberOption, SIMULATE_OPTIONS } from "./simulate-options";
import { ownBotOf, type CountedBot } from "./simulate-own-bot";
import { INTERRUPTED, Progress } from "../call/progress";
import { watchCommand } from "../call/suggested-command";

/** The build puts it beside the command's own bundle. */
const WORKER_FILE = path.join(__dirname, "worker.js");

/** The statistics of each player. Our bot always plays. */
type Results = Partial<Record<Player, Statistics>> & { bot: Statistics };

/** `recre simulate GAME`. */
export async function simulateCommand(
  context: Context,
  game: GameDefinition,
  options: Readonly<Record<string, unknown>>,
): Promise<void> {
  const { lang, out, display } = context;
  const { given, notice } = givenSettings(game, options, lang);
  const { baseline, seats } = game.simulation ?? {};
  const experiment: Experiment = {
    game: game.rules.name,
    seed: String(options.seed ?? randomSeed()),
    settings: checkedSettings(game, given, lang),
    maxTurns: numberOption(options, "maxTurns", lang) ?? usualMaxTurns(game),
    games: numberOption(options, "games", lang) ?? SIMULATE_OPTIONS.games.default,
  };
  const look = { ascii: display.ascii, art: options.art !== false };
  const progress = new Progress(context, experiment.games, look.art && !options.plain);
  const jobs = numberOption(options, "jobs", lang) ?? availableParallelism();
  const sandbox = openSandbox(jobs);
  const own = ownBotOf(options, game, { sandbox, progress, lang });
  const conflict = findConflict(game, experiment);
  if (conflict) throw settingsError(game, conflict, lang);
  const running: Running = {
    jobs,
    stop: catchSignals(context),
    onGames: (count) => progress.advance(count),
  };

  const measure = async (player: Player, play: () => Promise<Totals>): Promise<Statistics> => {
    progress.start(playerLabel(player, game.words[lang], lang));
    const totals = await play().finally(() => progress.erase());
    return statisticsOf(totals, experiment.seed, seats?.(experiment.settings));
  };
  const ours = (player: "bot" | "baseline"): Promise<Statistics> => {
    return measure(player, () => playInThreads(WORKER_FILE, experiment, player, running));
  };

  try {
    // The pupil's bot goes first, so that a mistake in it shows at once.
    const results: Results = {
      own:
        own &&
        (await measure("own", () =>
          playOwnBot(game, experiment, own, running).finally(() => sandbox.close()),
        )),
      bot: await ours("bot"),
      baseline: baseline && (await ours("baseline")),
    };
    if (options.json) return out.printJson(jsonOf(experiment, results, own, baseline?.field));
    const columns = columnsOf(results, own);
    const { lowest } = results.own ?? results.bot;
    const replay = watchCommand(game, experiment.settings, lowest.seed, options);
    if (notice) out.print(out.fit([notice]));
    out.print(
      simulationLines({ gameWords: game.words[lang], experiment, columns, replay }, lang, look),
    );
  } catch (error) {
    if (!running.stop.aborted) throw error;
    process.exitCode = INTERRUPTED;
  }
}

/** The figures of the bot under test are at the top, and the others' under their names. */
function jsonOf(
  experiment: Experiment,
  results: Results,
  own: CountedBot | undefined,
  baselineField = "baseline",
): object {
  const tested = own ? { ...results.own, ...own.counts, ours: results.bot } : results.bot;
  return { ...experiment, ...tested, [baselineField]: results.baseline };
}

function columnsOf(results: Results, own: CountedBot | undefined): Column[] {
  const forfeits = Object.values(own?.counts.forfeits ?? {}).reduce((sum, count) => sum + count, 0);
  return (["own", "bot", "baseline"] as const).flatMap((player) => {
    const statistics = results[player];
    const counts = player === "own" && { forfeits, refusedMoves: own?.counts.refusedMoves };
    return statistics ? [{ ...statistics, player, ...counts }] : [];
  });
}
