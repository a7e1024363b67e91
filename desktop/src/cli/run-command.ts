import type { Command } from "commander";
import { CLI_WORDS } from "../views/messages/cli";
import { RUN_WORDS } from "../views/messages/run";
import type { Context } from "./context";

/** Adds `recre run`. */
export function addRunCommand(program: Command, context: Context): void {
  const { help } = RUN_WORDS[context.lang];
  program
    .command("run")
    .alias("lancer")
    .description(help.command)
    .argument(`<${help.placeholder}>`, help.program)
    .option("--json", CLI_WORDS[context.lang].options.json)
    .action(async (file: string, _: unknown, command: Command) => {
      const { runProgram } = await import("./run-program");
      await runProgram(context, file, command.optsWithGlobals());
    });
}
