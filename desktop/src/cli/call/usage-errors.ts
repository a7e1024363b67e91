import type { Command, CommanderError } from "commander";
import { excerpt } from "../../../../common/format";
import type { Language } from "../../../../common/language";
import { CLI_WORDS } from "../../views/messages/cli";
import { invocation } from "./invocation";
import { UserError } from "./user-error";

/** Makes a command and those under it throw our errors, in place of exiting with commander's. */
export function rewordErrors(command: Command, lang: Language, path: readonly string[] = []): void {
  command.exitOverride((error) => {
    // Help and the version are thrown too, with status 0.
    throw error.exitCode === 0
      ? error
      : reword(error, command, invocation([...path, "--help"].join(" ")), lang);
  });
  for (const child of command.commands) rewordErrors(child, lang, [...path, child.name()]);
}

/** The error for a first argument that is no command. */
export function unknownCommand(command: Command, lang: Language): UserError {
  const known = command
    .createHelp()
    .visibleCommands(command)
    .map((child) => child.name())
    .filter((name) => name !== "help")
    .join(", ");
  return new UserError(CLI_WORDS[lang].unknownCommand(excerpt(command.args[0] ?? ""), known));
}

function reword(
  { code, message }: CommanderError,
  command: Command,
  help: string,
  lang: Language,
): UserError {
  const words = CLI_WORDS[lang];
  // Commander's messages are in English only, but each has the word at fault between quotes.
  const word = excerpt(/'(.*)'/.exec(message)?.[1] ?? "");
  switch (code) {
    case "commander.unknownOption":
      return new UserError(words.unknownOption(word, help));
    case "commander.unknownCommand":
      return unknownCommand(command, lang);
    case "commander.optionMissingArgument":
    case "commander.missingMandatoryOptionValue":
    case "commander.missingArgument":
      return new UserError(words.missingValue(word, help));
    case "commander.excessArguments":
      return new UserError(words.tooManyArguments(help));
    default:
      return new UserError(words.wrongCall(help));
  }
}
