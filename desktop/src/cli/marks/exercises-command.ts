import type { Command } from "commander";
import { CLI_WORDS } from "../../views/messages/cli";
import { EXERCISES_WORDS } from "../../views/messages/exercises";
import type { Context } from "../call/context";

/** Adds `recre exercises`. */
export function addExercisesCommand(program: Command, context: Context): void {
  const { options, placeholders } = CLI_WORDS[context.lang];
  const { help } = EXERCISES_WORDS[context.lang];
  program
    .command("exercises")
    .alias("exercices")
    .description(help.command)
    .argument(`[${help.name}]`, help.names)
    .option(`--out <${placeholders.file}>`, help.out)
    .option(`--starter <${placeholders.file}>`, help.starter)
    .option("--json", options.json)
    .action(async (name: string | undefined, _: unknown, command: Command) => {
      const { exercises } = await import("./exercises");
      exercises(context, name, command.optsWithGlobals());
    });
}
