// An option that would have no effect is refused, so that nobody believes that it had one.

import type { Command } from "commander";
import { excerpt } from "../../../../common/format";
import type { Language } from "../../../../common/language";
import { CLI_WORDS } from "../../views/messages/cli";
import { UserError } from "./user-error";

const seeded = new WeakSet<Command>();

/** Declares that a command reads `--seed`. Every other command refuses it. */
export function readsSeed(command: Command): Command {
  seeded.add(command);
  return command;
}

/** Makes the program refuse a value that a later one would replace, and a seed that has no use. */
export function refuseDroppedOptions(program: Command, lang: Language): void {
  refuseRepeats(program, lang);
  program.hook("preAction", (_, action) => {
    // In `simulate daleks`, the declaration is that of `simulate`.
    const command = action.parent?.parent ? action.parent : action;
    if (program.opts().seed !== undefined && !seeded.has(command)) {
      throw new UserError(CLI_WORDS[lang].noUse("--seed", command.name()));
    }
  });
}

function refuseRepeats(command: Command, lang: Language): void {
  // An option that has a parser of its own gathers its values.
  for (const option of command.options.filter((each) => each.required && !each.parseArg)) {
    let first: string | undefined;
    command.on(`option:${option.name()}`, (value: string) => {
      first ??= value;
      if (value === first) return;
      throw new UserError(
        CLI_WORDS[lang].twice(`--${option.name()}`, excerpt(first), excerpt(value)),
      );
    });
  }
  for (const child of command.commands) refuseRepeats(child, lang);
}
