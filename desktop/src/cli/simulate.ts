import { availableParallelism } from "node:os";
import path from "node:path";
import { randomSeed } from "../../../games/core/opening";
import type { GameDefinition } from "../../../games/core/definition";
import { usualMaxTurns, type Experiment } from "../study/experiment";
import { playOwnBot } from "../study/own-bot";
import { statisticsOf, type Statistics } from "../study/statistics";
import { playInThreads, type Report, type Running } from "../study/threads";
import { playerLabel, simulationLines, type Column, type Player } from "../views/study/simulation";
import { catchSignals, type Context } from "./context";
import { invocation } from "./invocation";
import { checkedSettings, givenSettings, settingsError } from "./settings";
import { numberOption, SIMULATE_OPTIONS } from "./simulate-options";
import { ownBotOf, type WatchedBot } from "./simulate-own-bot";
import { Progress } from "./progress";

/** The build puts it beside the command's own bundle. */
const WORKER_FILE = path.join(__dirname, "worker.js");

/** What a shell reports for a command that Ctrl-C ended. */
const INTERRUPTED = 130;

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
  const own = ownBotOf(options, experiment, progress, lang);
  const running: Running = {
    jobs: numberOption(options, "jobs", lang) ?? availableParallelism(),
    stop: catchSignals(context),
    onGames: (count) => progress.advance(count),
  };

  const measure = async (player: Player, play: () => Promise<Report>): Promise<Statistics> => {
    progress.start(playerLabel(player, game.words[lang], lang));
    const report = await play().finally(() => progress.erase());
    if (!report.ok) throw settingsError(game, report.error, lang);
    return statisticsOf(report.value, experiment.seed, seats?.(experiment.settings));
  };
  const ours = (player: "bot" | "baseline"): Promise<Statistics> => {
    return measure(player, () => playInThreads(WORKER_FILE, experiment, player, running));
  };

  try {
    // The student's bot goes first, so that a mistake in it shows at once.
    const results: Results = {
      own: own && (await measure("own", () => playOwnBot(game, experiment, own, running))),
      bot: await ours("bot"),
      baseline: baseline && (await ours("baseline")),
    };
    if (options.json) return out.printJson(jsonOf(experiment, results, own, baseline?.field));
    const columns = columnsOf(results, own);
    const replay = replayCommand(game, experiment, (results.own ?? results.bot).lowest.seed);
    if (notice) out.print(out.fit([notice]));
    out.print(
      simulationLines({ gameWords: game.words[lang], experiment, columns, replay }, lang, look),
    );
  } catch (error) {
    if (error !== running.stop.reason) throw error;
    process.exitCode = INTERRUPTED;
  }
}

/** The figures of the bot under test are at the top, and the others' under their names. */
function jsonOf(
  experiment: Experiment,
  results: Results,
  own: WatchedBot | undefined,
  baselineField = "baseline",
): object {
  const tested = own ? { ...results.own, forfeits: own.forfeits, ours: results.bot } : results.bot;
  return { ...experiment, ...tested, [baselineField]: results.baseline };
}

function columnsOf(results: Results, own: WatchedBot | undefined): Column[] {
  const forfeits = Object.values(own?.forfeits ?? {}).reduce((sum, count) => sum + count, 0);
  return (["own", "bot", "baseline"] as const).flatMap((player) => {
    const statistics = results[player];
    return statistics ? [{ ...statistics, player, forfeits: player === "own" ? forfeits : 0 }] : [];
  });
}

/** The command in which our bot plays the game of a seed on screen. */
function replayCommand(
  { rules, setup }: GameDefinition,
  { settings }: Experiment,
  seed: string,
): string {
  const number = Object.entries(settings).find(([setting]) => setting === setup?.argument)?.[1];
  const quoted = /^[\w.-]+$/.test(seed) ? seed : JSON.stringify(seed);
  return invocation(`${rules.name} ${number ?? "--watch"} --seed ${quoted}`);
}
