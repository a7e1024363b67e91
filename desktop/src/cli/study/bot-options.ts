import type { Command } from "commander";
import type { Language } from "../../../../common/language";
import { CLI_WORDS } from "../../views/messages/cli";
import { STUDY_WORDS } from "../../views/messages/study";
import { invocation } from "../call/invocation";
import { SIMULATE_OPTIONS } from "./simulate-options";
import { UserError } from "../call/user-error";

/** Adds `--bot` and `--bot-timeout` to a command that runs one bot. */
export function addBotOptions(command: Command, description: string, lang: Language): void {
  const words = STUDY_WORDS[lang];
  const seconds = String(SIMULATE_OPTIONS.botTimeout.default);
  command
    .option(`--bot <${words.file}>`, description, (bot: string, earlier?: string) => {
      if (earlier === undefined) return bot;
      throw new UserError(words.oneBot(invocation(`contest ${command.name()}`)));
    })
    .option("--bot-timeout <N>", CLI_WORDS[lang].withDefault(words.options.botTimeout, seconds));
}

/** Adds the options with which a game's own command shows a bot playing. */
export function addWatchOptions(command: Command, lang: Language): void {
  command.option("--watch", CLI_WORDS[lang].options.watch);
  addBotOptions(command, STUDY_WORDS[lang].options.watchBot, lang);
}
