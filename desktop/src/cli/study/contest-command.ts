import type { Command } from "commander";
import { CONTEST_GAMES } from "../../../../bots/contest/limits";
import { usualMaxTurns } from "../../../../bots/referee";
import { PLAYABLE } from "../../../../bots/playable";
import { CLI_WORDS } from "../../views/messages/cli";
import { CONTEST_HELP } from "../../views/messages/contest-help";
import { STUDY_WORDS } from "../../views/messages/study";
import type { Context } from "../call/context";
import { readsSeed } from "../call/dropped-options";
import { collect } from "../call/settings";
import { SIMULATE_OPTIONS } from "./simulate-options";
import { addGame, requireGame } from "./study-commands";

/** Adds `recre contest`. */
export function addContestCommand(program: Command, context: Context): void {
  const { lang } = context;
  const help = CONTEST_HELP[lang];
  const { options, allCores, file } = STUDY_WORDS[lang];
  const { withDefault, placeholders } = CLI_WORDS[lang];
  const contest = readsSeed(program.command("contest")).alias("concours").description(help.command);
  for (const game of PLAYABLE) {
    // So that the help gives a contest's own defaults.
    const fields = Object.entries(game.rules.fields).map(([setting, spec]) => {
      return [setting, { ...spec, default: game.contest?.settings?.[setting] ?? spec.default }];
    });
    const shown = { ...game, rules: { ...game.rules, fields: Object.fromEntries(fields) } };
    const seconds = String(SIMULATE_OPTIONS.botTimeout.default);
    const command = addGame(contest, shown, game.words[lang].tagline, lang)
      .option(`--bot <${file}>`, help.bot, collect)
      .option(`--bots <${placeholders.folder}>`, help.bots, collect)
      .option(`--pick <${placeholders.name}>`, help.pick, collect)
      .option("--games <N>", withDefault(help.games, String(CONTEST_GAMES.default)))
      .option("--max-turns <N>", withDefault(help.maxTurns, String(usualMaxTurns(game))))
      .option("--bot-timeout <N>", withDefault(help.botTimeout, seconds))
      .option("--jobs <N>", withDefault(options.jobs, allCores))
      .option(`--out <${placeholders.folder}>`, help.out)
      .option("--json", options.json)
      .action(async () => {
        const { contestCommand } = await import("./contest");
        await contestCommand(context, game, command.optsWithGlobals());
      });
  }
  requireGame(contest, lang);
}
