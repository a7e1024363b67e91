import type { Command } from "commander";
import { CLI_WORDS } from "../views/messages/cli";
import type { Context } from "./context";

/** Adds `recre flash`. */
export function addFlashCommand(program: Command, { lang }: Context): void {
  const { commands, options, placeholders } = CLI_WORDS[lang];
  program
    .command("flash")
    .description(commands.flash)
    .option(`--drive <${placeholders.folder}>`, options.drive)
    .option("--all", options.all)
    .option(`--out <${placeholders.file}>`, options.out)
    .action(async (given: { drive?: string; all?: boolean; out?: string }) => {
      const { flash } = await import("./flash");
      await flash({ ...given, lang });
    });
}
