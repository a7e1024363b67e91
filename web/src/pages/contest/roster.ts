// The bots that have been dropped on the page. Each drop is a class, as each folder is for the command.

import { MAX_BOT_MEGABYTES } from "../../../../bots/contest/limits";
import { OUR_NAME } from "../../../../bots/contest/run";
import {
  findBots,
  withFreeNames,
  type BotFile,
  type LeftOut,
} from "../../../../classroom/hand-ins/find-bots";
import { unpackZips, type InputFile } from "../../../../common/input-files";

/** What was dropped at once. The files are kept for the teacher's answers. */
export interface Drop {
  readonly files: readonly InputFile[];
  readonly answers: readonly string[];
  /** The names of the bots that the teacher has taken out. */
  readonly withdrawn: readonly string[];
  readonly bots: readonly BotFile[];
  readonly leftOut: readonly LeftOut[];
}

/** Finds the bots among files, folders and zips. */
export async function readDrop(given: readonly InputFile[]): Promise<Drop> {
  const files = await unpackZips(given);
  return { files, answers: [], withdrawn: [], ...(await findBots(files, MAX_BOT_MEGABYTES)) };
}

/** A drop in which the teacher has made one more choice. */
export async function answered(drop: Drop, answer: string): Promise<Drop> {
  const answers = [...drop.answers, answer];
  return { ...drop, answers, ...(await findBots(drop.files, MAX_BOT_MEGABYTES, answers)) };
}

/** The bots that play. One that is dropped again counts once; another of its name gets a number. */
export function entrantsOf(drops: readonly Drop[]): (BotFile & { readonly found: BotFile })[] {
  const all = drops.flatMap(({ bots, withdrawn }) =>
    bots.filter(({ name }) => !withdrawn.includes(name)),
  );
  const distinct = all.filter((bot) => all.find((other) => isSame(bot, other)) === bot);
  return withFreeNames(
    distinct.map((found) => ({ ...found, found })),
    [OUR_NAME],
  );
}

/** The same drops without a bot. */
export function without(drops: readonly Drop[], bot: BotFile): Drop[] {
  return drops.map((drop) =>
    drop.bots.some((other) => isSame(bot, other))
      ? { ...drop, withdrawn: [...drop.withdrawn, bot.name] }
      : drop,
  );
}

function isSame(a: BotFile, b: BotFile): boolean {
  return a.name === b.name && a.text === b.text;
}
