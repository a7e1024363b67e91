import type { Command } from "commander";
import { CLI_WORDS } from "../../views/messages/cli";
import { LEVELS_WORDS } from "../../views/messages/levels";
import type { Context } from "../call/context";

/** Adds `recre levels`. */
export function addLevelsCommand(program: Command, context: Context): void {
  const { options, placeholders } = CLI_WORDS[context.lang];
  program
    .command(`levels <${placeholders.game}>`)
    .alias("niveaux")
    .description(LEVELS_WORDS[context.lang].command)
    .option("--json", options.json)
    .action(async (game: string, _: unknown, command: Command) => {
      const { listLevels } = await import("./levels");
      await listLevels(context, game, command.optsWithGlobals());
    });
}
