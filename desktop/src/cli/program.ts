// Every command and option. Actions load their code only when they run, to keep the start quick.

import { Command, Help } from "commander";
import { GAMES } from "../../../games/catalogue";
import type { GameDefinition } from "../../../games/core/definition";
import { LANGUAGES } from "../../../common/language";
import { PLAY_WORDS } from "../../../games/core/messages/play";
import { notOneOf } from "../../../games/core/messages/settings";
import { settingWords } from "../../../games/core/words";
import { version } from "../../../package.json";
import { CLI_WORDS } from "../views/messages/cli";
import { addWatchOptions } from "./study/bot-options";
import { addCheckCommand } from "./marks/check-command";
import { addExercisesCommand } from "./marks/exercises-command";
import { addContestCommand } from "./study/contest-command";
import { languageOf, type Context, type GlobalOptions } from "./call/context";
import { readsSeed, refuseDroppedOptions } from "./call/dropped-options";
import { addFlashCommand } from "./board/flash-command";
import { withFrontEnd } from "./play/front-ends";
import { gameCommand } from "./play/game-command";
import { addLevelsCommand } from "./play/levels-command";
import { addMemoryCommand } from "./play/memory-command";
import { addRankCommand } from "./marks/rank-command";
import { replayCommand } from "./play/replay";
import { addRunCommand } from "./board/run-command";
import { addSettingOptions } from "./call/settings";
import { addSimulatorCommand } from "./site/simulator-command";
import { addStudyCommands } from "./study/study-commands";
import { rewordErrors, unknownCommand } from "./call/usage-errors";
import { UserError } from "./call/user-error";
import { addWebCommand } from "./site/web-command";

/** The `recre` command, in the context's language. */
export function makeProgram(context: Context): Command {
  const { lang, out, stopper } = context;
  const { about, groups, headings, options, placeholders } = CLI_WORDS[lang];
  const program = new Command("recre")
    .description(about)
    .usage(`[${placeholders.command}] [options]`)
    .option(`--seed <${placeholders.text}>`, options.seed)
    .option("--lang <en|fr>", options.lang)
    .option("--plain", options.plain)
    .option("--no-art", options.noArt)
    .option("--ascii", options.ascii)
    .version(version, "-V, --version", options.version)
    .helpOption("-h, --help", options.help)
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: (title) => headings[title] ?? title,
      // A command's other name is its French one, which only the French help needs to show.
      subcommandTerm(command) {
        const term = new Help().subcommandTerm(command);
        return lang === "fr" ? term : term.replace(/\|\S+/, "");
      },
    })
    .configureOutput({
      writeOut: (text) => out.print(text.trimEnd().split("\n")),
      writeErr: () => undefined,
    })
    .hook("preAction", (command) => checkLanguage(command.opts(), context));

  program.commandsGroup(groups.play);
  addMemoryCommand(program, context);
  for (const game of GAMES) addGame(program, game, context);
  addLevelsCommand(program, context);
  addRecordCommands(program, context);
  addWebCommand(program, context);

  program.commandsGroup(groups.code);
  addRunCommand(program, context);
  addSimulatorCommand(program, context);
  addFlashCommand(program, context);
  addStudyCommands(program, context);

  program.commandsGroup(groups.teach);
  addExercisesCommand(program, context);
  addCheckCommand(program, context);
  addRankCommand(program, context);
  addContestCommand(program, context);

  program.commandsGroup(groups.help).helpCommand(`help [${placeholders.command}]`, options.help);
  program
    .command("aide [command]", { hidden: true })
    .action(
      (name?: string) => void program.parse(name ? ["help", name] : ["help"], { from: "user" }),
    );

  // Set last, so that the commands above do not inherit it.
  readsSeed(program)
    .allowExcessArguments()
    .action(async (given: GlobalOptions) => {
      if (program.args.length > 0) throw unknownCommand(program, lang);
      const { menu } = await import("./play/menu");
      await withFrontEnd(context, given, (frontEnd) => menu(frontEnd, stopper.signal, given.seed));
    });
  refuseDroppedOptions(program, lang);
  rewordErrors(program, lang);
  return program;
}

function checkLanguage({ lang: asked }: GlobalOptions, { lang }: Context): void {
  if (asked === undefined || languageOf(asked)) return;
  throw new UserError(PLAY_WORDS[lang].concerning("--lang", notOneOf(asked, LANGUAGES, lang)));
}

function addGame(program: Command, game: GameDefinition, context: Context): void {
  const { lang } = context;
  const { options, placeholders } = CLI_WORDS[lang];
  const words = game.words[lang];
  const { argument } = game.setup ?? {};
  const command = readsSeed(program.command(game.rules.name))
    .aliases(game.otherNames ?? [])
    .description(words.tagline);
  if (argument) command.argument("[N]", settingWords(words, argument).label);
  addSettingOptions(command, game, lang, argument);
  if (game.isPureLuck) command.option("--play", options.play);
  else if (game.bot) addWatchOptions(command, lang);
  command
    .option(`--load <${placeholders.file}>`, options.load)
    .option("--resume", options.resume)
    .option("--json", options.json)
    .action(() => {
      const given = argument ? { [argument]: command.args[0] } : {};
      return gameCommand(context, game, { ...command.optsWithGlobals(), ...given });
    });
}

function addRecordCommands(program: Command, context: Context): void {
  const { commands, options, placeholders } = CLI_WORDS[context.lang];
  readsSeed(program.command(`replay <${placeholders.file}>`))
    .alias("revoir")
    .description(commands.replay)
    .option("--json", options.json)
    .action((file: string, _: unknown, command: Command) =>
      replayCommand(context, file, command.optsWithGlobals()),
    );
  readsSeed(program.command(`scores [${placeholders.game}]`))
    .description(commands.scores)
    .option("--json", options.json)
    .action(async (game: string | undefined, _: unknown, command: Command) => {
      const { scoresCommand } = await import("./play/scores-command");
      await scoresCommand(context, game, command.optsWithGlobals());
    });
}
