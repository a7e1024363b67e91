// Who takes part in a contest: the commands of `--bot`, and the files of `--bots`.

import path from "node:path";
import { findBots } from "../../../../classroom/hand-ins/find-bots";
import { freeName } from "../../../../classroom/hand-ins/names";
import { excerpt } from "../../../../common/format";
import type { Language } from "../../../../common/language";
import { OUR_NAME } from "../../../../bots/contest/run";
import { CONTEST_WORDS } from "../../../../bots/contest/words";
import { givenFiles } from "../call/teacher-files";
import { UserError } from "../call/user-error";
import { isBotFile, MAX_BOT_MEGABYTES } from "./given-bot";

const MAX_BOTS = 500;

/** A student's file. */
export interface BotFile {
  readonly name: string;
  /** In lower case, with its dot. */
  readonly extension: string;
  readonly text: string;
}

/** A file of `--bots` that takes no part, and a sentence that says why. */
export interface LeftOut {
  readonly file: string;
  readonly reason: string;
}

/** A value of `--bot`: a name, and a command or a file. */
export interface Named {
  readonly name: string;
  readonly command: string;
}

/** Everyone who was entered. */
export interface Entries {
  readonly commands: readonly Named[];
  readonly files: readonly BotFile[];
  readonly leftOut: readonly LeftOut[];
}

/** Reads `--bot` and `--bots`. It throws a {@link UserError} if they make no contest. */
export async function readEntries(
  bots: readonly string[],
  folders: readonly string[],
  lang: Language,
): Promise<Entries> {
  const words = CONTEST_WORDS[lang];
  const commands = bots.map((bot) => namedCommand(bot, lang));
  const taken = [OUR_NAME, ...commands.map(({ name }) => name)];
  const twice = taken.find((name, i) => taken.indexOf(name) < i);
  if (twice) throw new UserError(twice === OUR_NAME ? words.ourName(twice) : words.sameName(twice));

  const names = new Set(taken);
  const files: BotFile[] = [];
  const leftOut: LeftOut[] = [];
  // Each folder is a class of its own, and one that is given twice counts once.
  for (const folder of new Map(folders.map((one) => [path.resolve(one), one])).values()) {
    const found = await findBots(await givenFiles([folder], lang), MAX_BOT_MEGABYTES, lang);
    for (const bot of found.bots) {
      const name = freeName(bot.name, names);
      names.add(name);
      files.push({ ...bot, name });
    }
    leftOut.push(...found.leftOut);
  }
  if (commands.length + files.length > MAX_BOTS) throw new UserError(words.tooManyBots(MAX_BOTS));
  if (folders.length > 0 && files.length === 0) {
    throw new UserError(
      [words.noBotIn(folders.join(", ")), ...leftOut.slice(0, 1).map(({ reason }) => reason)].join(
        " ",
      ),
    );
  }
  if (commands.length + files.length === 0) throw new UserError(words.noBots);
  return { commands, files, leftOut };
}

function namedCommand(bot: string, lang: Language): Named {
  if (isBotFile(bot) && !bot.includes("=")) {
    return { name: path.parse(bot).name.normalize("NFC"), command: bot };
  }
  const [, name = "", command = ""] = /^([^=]*)=(.*)$/s.exec(bot) ?? [];
  // In `python3 ada.py --depth=3`, what comes before the sign is no name.
  if (name.trim() === "" || command.trim() === "" || /\s-/.test(name)) {
    throw new UserError(CONTEST_WORDS[lang].badBot(excerpt(bot)));
  }
  return { name: name.trim().normalize("NFC"), command: command.trim() };
}
