// `npm start -- daleks --seed 7` without its "--", which PowerShell drops, arrives as `daleks 7`.
// npm 10 and 11 take the option for one of their own, and leave it in the environment.
import type { Command } from "commander";
import type { Language } from "../../../../common/language";
import { LOST_OPTIONS } from "../../views/messages/npm";
import { UserError } from "./user-error";

/** Refuses a call through `npm start` whose options never reached us. */
export function refuseLostOptions(program: Command, lang: Language, env = process.env): void {
  const call = env.RECRE_WITHOUT_NPM;
  if (call === undefined) return;
  const isLost = optionNames(program).some((name) => {
    return `npm_config_${name.replace(/^no-/, "").replaceAll("-", "_")}` in env;
  });
  if (isLost) throw new UserError(LOST_OPTIONS[lang](call));
}

function optionNames(command: Command): string[] {
  return [
    ...command.options.map((option) => option.name()),
    ...command.commands.flatMap(optionNames),
  ];
}
