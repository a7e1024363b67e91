import { Bitmap, SIZE } from "../../board/bitmap";
import type { Device } from "../device";
import type { Handler } from "../events";
import type { Blocking } from "../scheduler";
import { arrow, icon } from "./images";
import { roundWithPrecision } from "./math";

const FOREVER_REST_MS = 20;

/** MakeCode's `basic`. The default intervals are its own. */
export function basic({ display, scheduler }: Device): Record<string, unknown> {
  function* showString(text: string, interval = 150): Blocking {
    if (text) return yield* display.showText(text, interval);
    display.clear();
    yield* scheduler.sleep(interval * SIZE);
  }

  function* repeat(body: Handler): Blocking {
    for (;;) {
      yield* body();
      yield* scheduler.sleep(FOREVER_REST_MS);
    }
  }

  return {
    showString,
    showNumber: (value: number, interval?: number) =>
      showString(Number.isNaN(value) ? "?" : String(roundWithPrecision(value, 2)), interval),
    showLeds: (leds: string, ms = 400) => display.showPicture(Bitmap.parse(leds), 0, ms),
    plotLeds: (leds: string) => display.showPicture(Bitmap.parse(leds), 0, 0),
    showIcon: (index: number, ms = 600) => display.showPicture(icon(index), 0, ms),
    showArrow: (index: number, ms = 600) => display.showPicture(arrow(index), 0, ms),
    clearScreen: () => display.clear(),
    pause: (ms: number) => scheduler.sleep(ms),
    forever: (body: Handler) => scheduler.spawn(repeat(body)),
  };
}
