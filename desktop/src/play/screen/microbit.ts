import type { Language } from "../../../../common/language";
import { shortcutOf } from "../../terminal/keys";
import { STOP, type Painter, type Screen } from "../../terminal/screen";
import { drawTooSmall } from "../../views/dialogs";
import { helpPage } from "../../views/help";
import { drawMicrobit } from "../../views/microbit";
import type { Microbit } from "../microbit";
import { tell } from "./dialogs";

const FRAME_MS = 20;
const PRESS_SHOWN_MS = 150;

// After the help page or Ctrl-Z, the board goes on from where it was instead of catching up.
const LONGEST_FRAME_MS = 500;

const SMALLEST = { columns: 62, rows: 23 };

/** A micro:bit on the full screen: its clock follows the real one. Gives its last picture, if it ended. */
export async function playMicrobitOnScreen(
  screen: Screen,
  microbit: Microbit,
  lang: Language,
): Promise<Painter | undefined> {
  const { words, seed } = microbit;
  let press = { button: "", until: 0 };
  let lastFrame = performance.now();

  for (;;) {
    const now = performance.now();
    const seen = microbit.advance(Math.min(LONGEST_FRAME_MS, now - lastFrame));
    lastFrame = now;
    const scene = { ...seen, pressed: now < press.until ? press.button : "", seed, words };
    if (microbit.hasEnded) {
      const last = { ...scene, legend: "", words: { ...words, keys: [] } };
      return (canvas) => canvas.width >= SMALLEST.columns && drawMicrobit(canvas, last, lang);
    }
    screen.show(
      (canvas) => drawTooSmall(canvas, SMALLEST, lang) || drawMicrobit(canvas, scene, lang),
    );

    await screen.pause(FRAME_MS);
    if (!screen.hasKeys) continue;
    const key = shortcutOf(await screen.nextKey());
    if (key === STOP || key === "q") return undefined;
    if (key === "?") {
      const keys = [...words.keys, ...(words.moreKeys ?? [])];
      await tell(screen, words.title, (width) => helpPage(words.about, keys, width), lang);
    }
    const button = microbit.onKey(key);
    if (button) press = { button, until: now + PRESS_SHOWN_MS };
  }
}
