// What `--bot` names: a file, which runs in the sandbox, or the user's own command.

import { existsSync } from "node:fs";
import { MAX_BOT_MEGABYTES } from "../../../../bots/contest/limits";
import { USUAL_SECONDS, type Player } from "../../../../bots/game-job";
import { languageOf, type Program } from "../../../../bots/program";
import type { Sandbox } from "../../../../bots/sandbox/sandbox";
import type { Language } from "../../../../common/language";
import { decodeText } from "../../../../common/text";
import type { GameDefinition } from "../../../../games/core/definition";
import { readWhole } from "../../storage/files";
import { commandPlayer } from "../../study/command-bot";
import { STUDY_WORDS } from "../../views/messages/study";
import { teacherFileProblem } from "../../views/messages/teacher-files";
import { UserError } from "../call/user-error";
import { numberOption } from "./simulate-options";

/** A program, or a line for the system's shell. */
export type GivenBot = Program | { readonly command: string };

/** Whether `--bot` names a file. "python3 ada.py" does not, as no file has that name. */
export function isBotFile(given: string): boolean {
  return languageOf(given) !== undefined && (existsSync(given) || !/\s/.test(given));
}

/** The bot that a value of `--bot` stands for. It throws a {@link UserError} if it cannot be read. */
export function readBot(given: string, lang: Language): GivenBot {
  const language = isBotFile(given) && languageOf(given);
  if (!language) return { command: given };
  const bytes = readWhole(given, MAX_BOT_MEGABYTES);
  if (!bytes.ok) throw new UserError(teacherFileProblem(bytes.error, lang));
  return { language, source: decodeText(bytes.value) };
}

/** How that bot plays. `env` is a command's environment. */
export function playerOf(
  bot: GivenBot,
  game: GameDefinition,
  sandbox: Sandbox,
  env?: NodeJS.ProcessEnv,
): Player {
  return "command" in bot ? commandPlayer(game, bot.command, env) : sandbox.playerOf(bot);
}

/** The one bot of `simulate` or `--watch`, if it is given, and its time for each answer. */
export function givenBot(
  options: Readonly<Record<string, unknown>>,
  lang: Language,
): { readonly bot: GivenBot; readonly seconds: number } | undefined {
  const { timeoutNeedsBot, emptyBot } = STUDY_WORDS[lang];
  const seconds = numberOption(options, "botTimeout", lang);
  if (options.bot === undefined) {
    if (seconds !== undefined) throw new UserError(timeoutNeedsBot);
    return undefined;
  }
  const given = String(options.bot).trim();
  if (given === "") throw new UserError(emptyBot);
  return { bot: readBot(given, lang), seconds: seconds ?? USUAL_SECONDS };
}
