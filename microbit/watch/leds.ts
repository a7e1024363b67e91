import { SIZE } from "../board/bitmap";

/** The 25 LEDs as one number: bit `5 * y + x` is set when the LED at (x, y) is lit. */
export type Leds = number;

/** Reads rows of `#` and `.`, with or without spaces and line ends between them. */
export function parseLeds(shape: string): Leds {
  let leds = 0;
  let bit = 1;
  for (const mark of shape) {
    if (mark === "#") leds |= bit;
    if (mark === "#" || mark === ".") bit *= 2;
  }
  return leds;
}

/** Whether the LED in column `x` and row `y` is lit. Both count from 0, at the top left. */
export function isLit(leds: Leds, x: number, y: number): boolean {
  return ((leds >> (SIZE * y + x)) & 1) === 1;
}

/** Five rows such as `.#.#.`. */
export function rowsOf(leds: Leds): string[] {
  const places = Array.from({ length: SIZE }, (_, place) => place);
  return places.map((y) => places.map((x) => (isLit(leds, x, y) ? "#" : ".")).join(""));
}

/** How many LEDs are lit in one picture and dark in the other. */
export function difference(one: Leds, other: Leds): number {
  let count = 0;
  for (let bits = one ^ other; bits !== 0; bits &= bits - 1) count++;
  return count;
}
