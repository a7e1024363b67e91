import { FULL, SIZE } from "../../board/bitmap";
import type { Device } from "../device";
import { Image } from "./images";

/** MakeCode's `led`. None of its calls waits for an animation. */
export function led({ display }: Device): object {
  const { image } = display;
  const opposite = (x: number, y: number): number => (image.get(x, y) ? 0 : FULL);
  const fillScreen = (brightnessAt: (x: number, y: number) => number): void =>
    image.fill((x, y) => (x < SIZE ? brightnessAt(x, y) : image.get(x, y)));
  return {
    plot: (x: number, y: number) => image.set(x, y, FULL),
    unplot: (x: number, y: number) => image.set(x, y, 0),
    toggle: (x: number, y: number) => image.set(x, y, opposite(x, y)),
    point: (x: number, y: number) => image.get(x, y) > 0,
    plotBrightness: (x: number, y: number, brightness: number) => image.set(x, y, brightness),
    pointBrightness: (x: number, y: number) => image.get(x, y),
    plotAll: () => fillScreen(() => FULL),
    toggleAll: () => fillScreen(opposite),
    brightness: () => display.brightness,
    setBrightness(brightness: number) {
      // The runtime ignores a value that is out of range.
      if (brightness >= 0 && brightness <= FULL) display.brightness = brightness | 0;
    },
    enable(on: boolean) {
      display.enabled = on;
    },
    stopAnimation: () => display.stop(),
    screenshot: () => new Image(display, image.cropped()),
  };
}
