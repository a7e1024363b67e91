import type { Command } from "commander";
import { CLI_WORDS } from "../../views/messages/cli";
import { WEB_HELP } from "../../views/messages/web-help";
import type { Context } from "../call/context";
import { readsSeed } from "../call/dropped-options";

/** Adds `recre web`. */
export function addWebCommand(program: Command, context: Context): void {
  const { options } = CLI_WORDS[context.lang];
  const help = WEB_HELP[context.lang];
  // It reads a seed only to say where one goes.
  readsSeed(program.command("web"))
    .alias("site")
    .description(help.command)
    .option("--port <N>", options.port)
    .option("--no-open", options.noOpen)
    .option(`--host [${help.address}]`, help.host)
    .option("--with-solution", help.withSolution)
    .option(`--out <${help.place}>`, help.out)
    .option("--json", options.json)
    .action(async (_: unknown, command: Command) => {
      const { web } = await import("./web");
      await web(context, command.optsWithGlobals());
    });
}
