// Who takes part in a contest: the commands of `--bot`, and the files of `--bots`.

import path from "node:path";
import {
  findBots,
  withFreeNames,
  type BotFile,
  type LeftOut,
} from "../../../../classroom/hand-ins/find-bots";
import { excerpt } from "../../../../common/format";
import type { Language } from "../../../../common/language";
import { MAX_BOT_MEGABYTES, MAX_BOTS } from "../../../../bots/contest/limits";
import type { Report } from "../../../../bots/contest/report";
import { OUR_NAME } from "../../../../bots/contest/run";
import { CONTEST_WORDS } from "../../../../bots/contest/words";
import { answerOption } from "../../views/marks/hand-in-list";
import { CHECK_WORDS } from "../../views/messages/check";
import { givenFiles } from "../call/teacher-files";
import { UserError } from "../call/user-error";
import { isBotFile } from "./given-bot";

/** A value of `--bot`: a name, and a command or a file. */
export interface Named {
  readonly name: string;
  readonly command: string;
}

/** Everyone who was entered. */
export interface Entries {
  readonly commands: readonly Named[];
  readonly files: readonly BotFile[];
  readonly leftOut: Report["leftOut"];
}

/** Reads `--bot`, `--bots` and `--pick`. It throws a {@link UserError} if they make no contest. */
export async function readEntries(
  bots: readonly string[],
  folders: readonly string[],
  picks: readonly string[],
  lang: Language,
): Promise<Entries> {
  const words = CONTEST_WORDS[lang];
  const commands = bots.map((bot) => namedCommand(bot, lang));
  const taken = [OUR_NAME, ...commands.map(({ name }) => name)];
  const twice = taken.find((name, i) => taken.indexOf(name) < i);
  if (twice) throw new UserError(twice === OUR_NAME ? words.ourName(twice) : words.sameName(twice));

  const classes = [];
  // Each folder is a class of its own, and one that is given twice counts once.
  for (const folder of new Map(folders.map((one) => [path.resolve(one), one])).values()) {
    classes.push(await findBots(await givenFiles([folder], lang), MAX_BOT_MEGABYTES, picks));
  }
  const used = classes.flatMap(({ picked }) => picked);
  const idle = picks.find((answer) => !used.includes(answer));
  if (idle !== undefined) throw new UserError(words.nothingToPick(excerpt(idle)));
  const files = withFreeNames(
    classes.flatMap((found) => found.bots),
    taken,
  );
  const leftOut = classes.flatMap((found) => found.leftOut.map((one) => inWords(one, lang)));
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

function inWords({ file, reason, choices }: LeftOut, lang: Language): Report["leftOut"][number] {
  if (!choices) return { file, reason: reason[lang] };
  const how = CHECK_WORDS[lang].answer(answerOption("--pick", choices[0]?.answer, lang));
  return { file, reason: `${reason[lang]} ${how}` };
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
