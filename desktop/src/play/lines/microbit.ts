import { parseCommon, TOO_LONG } from "../../../../games/core/commands";
import { excerpt } from "../../../../common/format";
import type { Language } from "../../../../common/language";
import { PLAY_WORDS } from "../../../../games/core/messages/play";
import { explainCommand } from "../../../../microbit/board/commands";
import { paint } from "../../terminal/text";
import { helpPage } from "../../views/help";
import { TERMINAL_WORDS } from "../../views/messages/terminal";
import { ledLines } from "../../views/microbit";
import type { Microbit } from "../microbit";
import type { Console } from "./console";

// The longest that a person is kept waiting between two things shown: one picture's time.
const LONGEST_WAIT_MS = 2300;

/** A micro:bit in lines: each line is a press, answered by all that the display then shows. */
export async function playMicrobitLines(
  io: Console,
  microbit: Microbit,
  lang: Language,
): Promise<void> {
  const { words, seed } = microbit;
  const common = PLAY_WORDS[lang];
  io.out.print([[paint("strong", words.title), ` - ${common.seed} ${seed}`]]);
  const firstCommands = words.commands.slice(0, 2).map((usage) => usage.join(" = "));
  io.say([firstCommands.join("; "), TERMINAL_WORDS[lang].typeHelp], "faint");

  await answer(io, microbit);
  while (!microbit.hasEnded) {
    const line = await io.read(">");
    const command = typeof line === "string" ? parseCommon(line)?.command : undefined;
    if (line === undefined || command === "quit") return;
    if (line === TOO_LONG) {
      io.say([common.lineTooLong], "danger");
      continue;
    }
    const problem = microbit.onLine(line);
    if (!problem) await answer(io, microbit);
    else if (command === "help")
      io.out.print(helpPage(words.about, words.commands, io.out.columns - 1));
    else if (problem.code !== "unknownCommand") io.say([explainCommand(problem, lang)], "danger");
    else if (line.trim()) io.say([common.typing("unknownCommand", excerpt(line.trim()))], "danger");
  }
}

async function answer(io: Console, microbit: Microbit): Promise<void> {
  const { told, notes } = microbit.settle();
  for (const [i, thing] of told.entries()) {
    await io.pause(Math.min(LONGEST_WAIT_MS, thing.time - (told[i - 1] ?? thing).time));
    if (thing.clears && io.options.art) io.out.clear();
    if (thing.picture) io.draw(ledLines(thing.picture));
    io.say([thing.text], "strong");
  }
  io.say(notes);
}
