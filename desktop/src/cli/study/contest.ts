import { availableParallelism } from "node:os";
import { dealGames } from "../../../../bots/contest/games";
import { CONTEST_GAMES } from "../../../../bots/contest/limits";
import { usualMaxTurns } from "../../../../bots/referee";
import { botEnvironment } from "../../study/command-bot";
import { openSandbox } from "../../study/sandbox-host";
import { playerOf, readBot, type GivenBot } from "./given-bot";
import { languageOf } from "../../../../bots/program";
import type { GameDefinition } from "../../../../games/core/definition";
import { OUR_NAME, runContest, type Contest } from "../../../../bots/contest/run";
import type { Scorecard } from "../../../../bots/contest/scorecard";
import { contestSeed } from "../../../../bots/contest/seeds";
import { standingsOf } from "../../../../bots/contest/standings";
import { CONTEST_WORDS } from "../../../../bots/contest/words";
import { contestLines } from "../../views/study/contest";
import { contestJson, type Report } from "../../../../bots/contest/report";
import { readEntries, type Entries } from "./contest-entrants";
import { prepareFolder, writeReport } from "./contest-out";
import { catchSignals, type Context, type GlobalOptions } from "../call/context";
import { shellWord } from "../call/invocation";
import { INTERRUPTED, Progress } from "../call/progress";
import { checkedSettings, givenSettings, settingsError, wholeOption } from "../call/settings";
import { numberOption, SIMULATE_OPTIONS } from "./simulate-options";

/** A bot that was entered. */
type Entered = GivenBot & { readonly name: string };

/** The options of `recre contest`, beside the game's settings. */
export interface ContestOptions extends GlobalOptions, Readonly<Record<string, unknown>> {
  readonly bot?: readonly string[];
  readonly bots?: readonly string[];
  readonly pick?: readonly string[];
  readonly games?: string;
  readonly out?: string;
}

/** `recre contest GAME`. */
export async function contestCommand(
  context: Context,
  game: GameDefinition,
  options: ContestOptions,
): Promise<void> {
  const { lang, out, display } = context;
  const { given } = givenSettings(game, options, lang);
  const settings = checkedSettings(game, { ...game.contest?.settings, ...given }, lang);
  const asked = options.games ?? String(CONTEST_GAMES.default);
  const games = wholeOption("--games", asked, 1, CONTEST_GAMES.max, lang);
  const maxTurns = numberOption(options, "maxTurns", lang) ?? usualMaxTurns(game);
  const jobs = numberOption(options, "jobs", lang) ?? availableParallelism();
  const seconds = numberOption(options, "botTimeout", lang) ?? SIMULATE_OPTIONS.botTimeout.default;
  const entries = await readEntries(
    options.bot ?? [],
    options.bots ?? [],
    options.pick ?? [],
    lang,
  );
  const bots = botsOf(entries, lang);
  const sources = bots.flatMap((bot) => ("source" in bot ? bot.source : []));
  const seed = contestSeed(options.seed, sources);
  const deals = dealGames(game, settings, seed.full, games);
  if (!deals.ok) throw settingsError(game, deals.error, lang);
  if (options.out !== undefined) prepareFolder(options.out, lang);

  const contest: Contest = { game: game.rules.name, deals: deals.value, maxTurns, seconds, lang };
  const cards = await play(context, game, contest, bots, { ...options, jobs });
  if (!cards) {
    process.exitCode = INTERRUPTED;
    return;
  }

  const report: Report = {
    game,
    settings,
    maxTurns,
    seed,
    givenSeed: options.seed,
    leftOut: entries.leftOut,
    seeds: deals.value.map((dealt) => dealt.seed),
    standings: standingsOf(cards),
  };
  // The ranking is printed first, so that a full disk does not lose it.
  if (options.json) out.printJson(contestJson(report, lang));
  else out.print(contestLines(report, lang, display.ascii, shellWord(seed.full)));
  if (options.out === undefined) return;
  const page = writeReport(options.out, report, lang);
  if (!options.json) out.print(["", CONTEST_WORDS[lang].written(page)]);
}

function botsOf({ commands, files }: Entries, lang: Context["lang"]): Entered[] {
  return [
    ...commands.map(({ name, command }) => ({ name, ...readBot(command, lang) })),
    ...files.flatMap(({ name, extension, text: source }) => {
      const language = languageOf(extension);
      return language ? { name, language, source } : [];
    }),
  ];
}

/** Plays the contest under a progress bar. It gives nothing if the user interrupts it. */
async function play(
  context: Context,
  game: GameDefinition,
  contest: Contest,
  bots: readonly Entered[],
  { jobs, seed, art, plain }: ContestOptions & { readonly jobs: number },
): Promise<Scorecard[] | undefined> {
  const sandbox = openSandbox(jobs);
  const env = botEnvironment(process.env, seed);
  const entrants = [
    ...bots.map(({ name, ...bot }) => ({ name, play: playerOf(bot, game, sandbox, env) })),
    { name: OUR_NAME, play: sandbox.playerOf() },
  ];
  const total = entrants.length * contest.deals.length;
  const progress = new Progress(context, total, art !== false && !plain);
  // Where the system allows it, this takes `--seed` off the list of running programs.
  process.title = "recre contest";
  const stop = catchSignals(context);
  try {
    progress.start(CONTEST_WORDS[context.lang].playing);
    const onGames = (count: number): void => progress.advance(count);
    return await runContest(contest, entrants, { jobs, stop, onGames });
  } catch (error) {
    if (!stop.aborted) throw error;
    return undefined;
  } finally {
    progress.erase();
    sandbox.close();
  }
}
