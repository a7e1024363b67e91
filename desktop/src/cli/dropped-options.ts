// An option that would have no effect is refused, so that nobody believes that it had one.

import type { Command } from "commander";
import { excerpt } from "../../../games/core/format";
import type { Language } from "../../../games/core/language";
import { CLI_WORDS } from "../views/messages/cli";
import { UserError } from "./user-error";

/** `--seed` may stand anywhere in a call, but these commands deal nothing. */
const WITHOUT_SEED = ["analyse", "levels", "web", "simulator", "flash", "check", "rank"];

/** Makes the program refuse a value that a later one would replace, and a seed that has no use. */
export function refuseDroppedOptions(program: Command, lang: Language): void {
  refuseRepeats(program, lang);
  program.hook("preAction", (_, action) => {
    const name = (action.parent === program ? action : action.parent)?.name() ?? "";
    if (program.opts().seed !== undefined && WITHOUT_SEED.includes(name)) {
      throw new UserError(CLI_WORDS[lang].noUse("--seed", name));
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
