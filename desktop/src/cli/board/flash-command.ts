import type { Command } from "commander";
import { CLI_WORDS } from "../../views/messages/cli";
import { FLASH_HELP } from "../../views/messages/flash-help";
import type { Context } from "../call/context";
import { collect } from "../call/settings";

/** Adds `recre flash`. */
export function addFlashCommand(program: Command, { lang, out }: Context): void {
  const { placeholders } = CLI_WORDS[lang];
  const help = FLASH_HELP[lang];
  program
    .command("flash")
    .alias("programmer")
    .description(help.command)
    .argument(`[${placeholders.file}]`, help.file)
    .option(`--drive <${placeholders.folder}>`, help.drive, collect)
    .option("--all", help.all)
    .option(`--out <${placeholders.file}>`, help.out)
    .action(
      async (
        file: string | undefined,
        given: { drive?: string[]; all?: boolean; out?: string },
      ) => {
        const { flash } = await import("./flash");
        await flash(out, { ...given, file, lang });
      },
    );
}
