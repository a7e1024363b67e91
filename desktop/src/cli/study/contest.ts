import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import path from "node:path";
import type { GameDefinition } from "../../../../games/core/definition";
import { dealGames, type Contest } from "../../study/contest/games";
import { runContest } from "../../study/contest/run";
import type { Scorecard } from "../../study/contest/scorecard";
import { botEnvironment, contestSeed } from "../../study/contest/seeds";
import { standingsOf } from "../../study/contest/standings";
import { usualMaxTurns } from "../../study/experiment";
import { CONTEST_WORDS } from "../../views/messages/contest";
import { STUDY_WORDS } from "../../views/messages/study";
import { contestLines } from "../../views/study/contest/lines";
import { contestJson, type Report } from "../../views/study/contest/report";
import { installBots, readEntries, type Entries } from "./contest-entrants";
import { prepareFolder, writeReport } from "./contest-out";
import { catchSignals, type Context, type GlobalOptions } from "../call/context";
import { shellWord } from "../call/invocation";
import { INTERRUPTED, Progress } from "../call/progress";
import { checkedSettings, givenSettings, settingsError, wholeOption } from "../call/settings";
import { CONTEST_GAMES, numberOption, SIMULATE_OPTIONS } from "./simulate-options";

/** What a bot is told in place of its game's seed. */
const HIDDEN_SEED = "hidden";

/** More time for a bot's first answer: an antivirus can hold up a program that has just been copied. */
const START_SECONDS = 2;

/** The options of `recre contest`, beside the game's settings. */
export interface ContestOptions extends GlobalOptions, Readonly<Record<string, unknown>> {
  readonly bot?: readonly string[];
  readonly bots?: readonly string[];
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
  const terms = {
    seconds: numberOption(options, "botTimeout", lang) ?? SIMULATE_OPTIONS.botTimeout.default,
    startSeconds: START_SECONDS,
    movesOnly: STUDY_WORDS[lang].movesOnly,
    seedShown: HIDDEN_SEED,
  };
  const entries = await readEntries(options.bot ?? [], options.bots ?? [], lang);
  const sources = entries.files.map(({ text }) => text);
  const seed = contestSeed(options.seed, sources);
  const deals = dealGames(game, settings, seed.full, games);
  if (!deals.ok) throw settingsError(game, deals.error, lang);
  if (options.out !== undefined) prepareFolder(options.out, lang);

  const contest: Contest = { game, deals: deals.value, maxTurns, terms, lang };
  const cards = await play(context, contest, entries, jobs, options);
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

/** Plays the contest under a progress bar. It gives nothing if the user interrupts it. */
async function play(
  context: Context,
  contest: Contest,
  { commands, files }: Entries,
  jobs: number,
  options: ContestOptions,
): Promise<Scorecard[] | undefined> {
  const { lang } = context;
  const total = (commands.length + files.length + 1) * contest.deals.length;
  const progress = new Progress(context, total, options.art !== false && !options.plain);
  const env = botEnvironment(process.env, options.seed);
  // Where the system allows it, this takes `--seed` off the list of running programs.
  process.title = "recre contest";
  const stop = catchSignals(context);
  const scratch = mkdtempSync(path.join(tmpdir(), "recre-"));
  try {
    const entrants = [...commands, ...installBots(files, scratch, lang)];
    progress.start(CONTEST_WORDS[lang].playing);
    return await runContest(
      contest,
      entrants.map((entrant) => ({ ...entrant, env })),
      { jobs, stop, onGames: (count) => progress.advance(count) },
    );
  } catch (error) {
    if (error !== stop.reason) throw error;
    return undefined;
  } finally {
    progress.erase();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}
