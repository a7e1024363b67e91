import type { Command } from "commander";
import { CLI_WORDS } from "../../views/messages/cli";
import { RUN_HELP } from "../../views/messages/run-help";
import type { Context } from "../call/context";
import { readsSeed } from "../call/dropped-options";

/** Adds `recre run`. */
export function addRunCommand(program: Command, context: Context): void {
  const help = RUN_HELP[context.lang];
  readsSeed(program.command("run"))
    .alias("lancer")
    .description(help.command)
    .argument(`<${help.placeholder}>`, help.program)
    .option("--boards <N>", help.boards)
    .option("--json", CLI_WORDS[context.lang].options.json)
    .action(async (file: string, _: unknown, command: Command) => {
      const { runProgram } = await import("./run-program");
      await runProgram(context, file, command.optsWithGlobals());
    });
}
