import type { Command } from "commander";
import { CLI_WORDS } from "../../views/messages/cli";
import { RANK_WORDS } from "../../views/messages/rank";
import { STUDY_WORDS } from "../../views/messages/study";
import type { Context } from "../call/context";

/** Adds `recre rank`. */
export function addRankCommand(program: Command, context: Context): void {
  const { lang } = context;
  const words = RANK_WORDS[lang];
  const command = program
    .command("rank")
    .alias("classer")
    .description(words.command)
    .argument(`<${words.path}...>`, words.paths)
    .option(`--csv <${CLI_WORDS[lang].placeholders.file}>`, words.csv)
    .option("--json", STUDY_WORDS[lang].options.json)
    .action(async (paths: string[]) => {
      const { rankCommand } = await import("./rank");
      await rankCommand(context, paths, command.optsWithGlobals());
    });
}
