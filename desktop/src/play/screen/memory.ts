import { legendOf } from "../../../../memory/legend";
import { phaseOf } from "../../../../memory/phase";
import { VirtualBoard, type ButtonName } from "../../../../microbit/board/board";
import { STOP, type Screen } from "../../terminal/screen";
import { drawTooSmall } from "../../views/dialogs";
import { helpPage } from "../../views/help";
import type { Language } from "../../../../games/core/language";
import { drawMicrobit, nameOfShown } from "../../views/memory";
import { MEMORY_WORDS } from "../../views/messages/memory";
import { tell } from "./dialogs";

const BUTTONS = new Map<string, ButtonName>(
  Object.entries({ a: "A", left: "A", b: "B", right: "B", " ": "AB", enter: "AB" } as const),
);

const FRAME_MS = 20;
const PRESS_SHOWN_MS = 150;

// After the help page or Ctrl-Z, the board goes on from where it was instead of catching up.
const LONGEST_FRAME_MS = 500;

const SMALLEST = { columns: 62, rows: 23 };

/** The memory game on the full screen: the virtual board's clock follows the real one. */
export async function playMemoryOnScreen(
  screen: Screen,
  program: string,
  seed: string,
  lang: Language,
): Promise<void> {
  const words = MEMORY_WORDS[lang];
  const board = new VirtualBoard(program, { seed });
  let press = { button: "", until: 0 };
  let lastFrame = performance.now();

  for (;;) {
    const now = performance.now();
    board.advance(Math.min(LONGEST_FRAME_MS, now - lastFrame));
    lastFrame = now;
    const { leds, showing } = board;

    const last = board.shown.at(-1);
    const caption =
      last?.type === "text" && last.text === showing ? nameOfShown(showing, lang) : "";
    const legend = legendOf(phaseOf(board), lang);
    const scene = { leds, pressed: now < press.until ? press.button : "", caption, legend, seed };
    screen.show(
      (canvas) => drawTooSmall(canvas, SMALLEST, lang) || drawMicrobit(canvas, scene, lang),
    );

    await screen.pause(FRAME_MS);
    if (!screen.hasKeys) continue;
    const key = (await screen.nextKey()).toLowerCase();
    const button = BUTTONS.get(key);
    if (key === STOP || key === "q") return;
    if (key === "r") board.reset();
    if (key === "?")
      await tell(screen, words.title, (width) => helpPage(words.about, words.keys, width), lang);
    if (button) {
      board.tap(button);
      // One tick of the board, so that the LEDs answer this press before the next one is read.
      board.advance(FRAME_MS);
      press = { button, until: now + PRESS_SHOWN_MS };
    }
  }
}
