import type { Command } from "commander";
import { CHECK_WORDS } from "../../views/messages/check";
import { CLI_WORDS } from "../../views/messages/cli";
import type { Context } from "../call/context";
import { UserError } from "../call/user-error";

/** Adds `recre check`. */
export function addCheckCommand(program: Command, context: Context): void {
  const { file } = CLI_WORDS[context.lang].placeholders;
  const { help, givenTwice } = CHECK_WORDS[context.lang];
  const command = program
    .command("check")
    .alias("corriger")
    .description(help.command)
    .argument(`<${help.path}...>`, help.paths);
  const options = [
    ["--exercise", `${help.name}|${file}`, help.exercise],
    ["--csv", file, help.csv],
    ["--html", file, help.html],
    ["--rubric", file, help.rubric],
    ["--out-of", "N", help.outOf],
    ["--template", help.path, help.template],
    ["--moodle", file, help.moodle],
    ["--out", help.folder, help.out],
  ] as const;
  for (const [option, placeholder, description] of options) {
    command.option(`${option} <${placeholder}>`, description, (value, earlier?: string) => {
      if (earlier !== undefined) throw new UserError(givenTwice(option));
      return value;
    });
  }
  const gather = (value: string, earlier: string[] = []): string[] => [...earlier, value];
  command
    .option("--list", help.list)
    .option(`--pick <${help.name}>`, help.pick, gather)
    .option(`--split <${help.name}>`, help.split, gather)
    .option("--one", help.one);
  command.option("--json", help.json).action(async (paths: string[]) => {
    const { check } = await import("./check");
    await check(context, paths, command.optsWithGlobals());
  });
}
