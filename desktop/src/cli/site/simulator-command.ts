import type { Command } from "commander";
import { CLI_WORDS } from "../../views/messages/cli";
import type { Context } from "../call/context";
import { wholeOption } from "../call/settings";

/** Adds `recre simulator`. */
export function addSimulatorCommand(program: Command, { lang, display }: Context): void {
  const { commands, options } = CLI_WORDS[lang];
  program
    .command("simulator")
    .alias("simulateur")
    .description(commands.simulator)
    .option("--port <N>", options.port)
    .option("--no-open", options.noOpen)
    .action(async (given: { port?: string; open: boolean }) => {
      const port =
        given.port === undefined ? undefined : wholeOption("--port", given.port, 0, 65535, lang);
      const { simulator } = await import("./simulator");
      await simulator({ port, open: given.open, lang, ascii: display.ascii });
    });
}
