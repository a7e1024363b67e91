// The commands that study a game. Their actions load only when they run, to keep the start quick.

import type { Command } from "commander";
import { usualMaxTurns } from "../../../../bots/referee";
import type { GameDefinition } from "../../../../games/core/definition";
import { settingWords } from "../../../../games/core/words";
import type { Language } from "../../../../common/language";
import { CLI_WORDS } from "../../views/messages/cli";
import { STUDY_WORDS } from "../../views/messages/study";
import { addBotOptions } from "./bot-options";
import type { Context } from "../call/context";
import { readsSeed } from "../call/dropped-options";
import { GAMES } from "../../../../games/catalogue";
import { invocation } from "../call/invocation";
import { addSettingOptions } from "../call/settings";
import { SIMULATE_OPTIONS } from "./simulate-options";
import { unknownCommand } from "../call/usage-errors";
import { UserError } from "../call/user-error";

/** Adds `recre simulate` and `recre analyse`. */
export function addStudyCommands(program: Command, context: Context): void {
  const { lang } = context;
  const { commands, options } = STUDY_WORDS[lang];

  const simulate = readsSeed(program.command("simulate"))
    .alias("simuler")
    .description(commands.simulate);
  for (const game of GAMES.filter(({ bot }) => bot)) {
    const command = addGame(simulate, game, game.words[lang].tagline, lang);
    addSimulateOptions(command, game, lang);
    command.option("--json", options.json).action(async () => {
      const { simulateCommand } = await import("./simulate");
      await simulateCommand(context, game, optionsOf(command, game, lang));
    });
  }
  requireGame(simulate, lang);

  const analyse = program.command("analyse").alias("analyser").description(commands.analyse);
  for (const game of GAMES.filter((each) => each.analyse)) {
    const { analysisTagline, tagline } = game.words[lang];
    const command = addGame(analyse, game, analysisTagline ?? tagline, lang);
    command.option("--json", options.json).action(async () => {
      const { analyseCommand } = await import("./analyse");
      await analyseCommand(context, game, optionsOf(command, game, lang));
    });
  }
  requireGame(analyse, lang);
}

/** Adds a game, with its settings, under a command that studies games. */
export function addGame(
  parent: Command,
  game: GameDefinition,
  description: string,
  lang: Language,
): Command {
  const command = parent
    .command(game.rules.name)
    .aliases(game.otherNames ?? [])
    .description(description);
  const { argument } = game.setup ?? {};
  if (argument) command.argument("[N]", settingWords(game.words[lang], argument).label);
  addSettingOptions(command, game, lang);
  return command;
}

function addSimulateOptions(command: Command, game: GameDefinition, lang: Language): void {
  const words = STUDY_WORDS[lang];
  const { withDefault } = CLI_WORDS[lang];
  const { games } = SIMULATE_OPTIONS;
  command
    .option("--games <N>", withDefault(words.options.games, String(games.default)))
    .option("--max-turns <N>", withDefault(words.options.maxTurns, String(usualMaxTurns(game))))
    .option("--jobs <N>", withDefault(words.options.jobs, words.allCores));
  // A game of pure luck leaves a bot nothing to choose.
  if (!game.isPureLuck) addBotOptions(command, words.options.bot, lang);
}

/** The options, with the number in `snakes 3` read as the setting that it stands for. */
function optionsOf(
  command: Command,
  { setup }: GameDefinition,
  lang: Language,
): Record<string, unknown> {
  const argument = setup?.argument;
  const options = command.optsWithGlobals();
  const [number] = command.args;
  if (argument === undefined || number === undefined) return options;
  if ((options[argument] ?? number) !== number) {
    throw new UserError(CLI_WORDS[lang].either(number, `--${argument}`));
  }
  return { ...options, [argument]: number };
}

/** Refuses a call that names no game. The games come first, so as not to inherit its tolerance. */
export function requireGame(parent: Command, lang: Language): void {
  const games = parent.commands.map((game) => game.name());
  parent
    .usage(`<${CLI_WORDS[lang].placeholders.game}> [options]`)
    .allowExcessArguments()
    .allowUnknownOption()
    .action(() => {
      if (/^[^-]/.test(parent.args[0] ?? "")) throw unknownCommand(parent, lang);
      const example = invocation(`${parent.name()} ${games[0]}`);
      throw new UserError(STUDY_WORDS[lang].whichGame(games.join(", "), example));
    });
}
