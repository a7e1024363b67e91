import { legendOf } from "../../../../memory/legend";
import { phaseOf } from "../../../../memory/phase";
import { VirtualBoard, type Shown } from "../../../../microbit/board/board";
import { lookUp } from "../../../../games/core/vocabulary";
import { excerpt } from "../../../../games/core/format";
import { TERMINAL_WORDS } from "../../views/messages/terminal";
import { paint } from "../../terminal/text";
import { helpPage } from "../../views/help";
import type { Language } from "../../../../games/core/language";
import { ledLines, nameOfShown } from "../../views/memory";
import { MEMORY_WORDS } from "../../views/messages/memory";
import { PLAY_WORDS } from "../../../../games/core/messages/play";
import { parseCommon, TOO_LONG } from "../../../../games/core/commands";
import type { Console } from "./console";

const BUTTONS = {
  A: ["a"],
  B: ["b"],
  AB: ["ab", "a+b", "a + b", "a b", "ba"],
  reset: ["reset", "r", "redemarrer"],
};

// Longer than the game ever stands still while it is not waiting for a press.
const STILL_MS = 3000;
const STEP_MS = 50;

// The longest that a person is kept waiting between two things shown: one picture's time.
const LONGEST_WAIT_MS = 2300;

/** The memory game in lines: each line is a press, answered by all that the display then shows. */
export async function playMemoryLines(
  io: Console,
  program: string,
  seed: string,
  lang: Language,
): Promise<void> {
  const words = MEMORY_WORDS[lang];
  const common = PLAY_WORDS[lang];
  io.out.print([[paint("strong", words.title), ` - ${common.seed} ${seed}`]]);
  io.say(
    [
      words.commands
        .map((usage) => usage.join(" = "))
        .slice(0, 2)
        .join("; "),
      TERMINAL_WORDS[lang].typeHelp,
    ],
    "faint",
  );

  const news: Shown[] = [];
  const board = new VirtualBoard(program, { seed, onShow: (shown) => news.push(shown) });
  let lastLegend = "";
  for (let pressed = true; ;) {
    if (pressed) {
      settle(board);
      await showAll(io, news.splice(0), lang);
      const legend = legendOf(phaseOf(board), lang);
      // Once is enough, unless a dark board would leave the press with no answer at all.
      if (legend !== lastLegend || board.showing === "") io.say([legend]);
      lastLegend = legend;
    }
    const line = await io.read(">");
    const command = typeof line === "string" ? parseCommon(line)?.command : undefined;
    if (line === undefined || command === "quit") return;

    const button = line === TOO_LONG ? undefined : lookUp(BUTTONS, line);
    pressed = button !== undefined;
    if (button === "reset") board.reset();
    else if (button) board.press(button);
    else if (command === "help")
      io.out.print(helpPage(words.about, words.commands, io.out.columns - 1));
    else if (line === TOO_LONG) io.say([common.lineTooLong], "danger");
    else if (line.trim()) io.say([common.typing("unknownCommand", excerpt(line.trim()))], "danger");
  }
}

/** Lets the board's time pass until its display stays still, which means that it waits for a press. */
function settle(board: VirtualBoard): void {
  for (let still = 0; still < STILL_MS;) {
    const before = board.screen;
    board.advance(STEP_MS);
    still = board.screen === before ? still + STEP_MS : 0;
  }
}

async function showAll(io: Console, news: readonly Shown[], lang: Language): Promise<void> {
  for (const [i, shown] of news.entries()) {
    await io.pause(Math.min(LONGEST_WAIT_MS, shown.time - (news[i - 1] ?? shown).time));
    // Pictures left on a terminal would leave nothing to remember.
    if (shown.type === "text" && shown.text === "?" && io.options.art) io.out.clear();
    if (shown.type === "picture") io.draw(ledLines(shown.screen));
    io.say([nameOfShown(shown.type === "text" ? shown.text : (shown.name ?? ""), lang)], "strong");
  }
}
