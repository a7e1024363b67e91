import type { VNode } from "preact";
import { SIZE } from "../../../microbit/board/bitmap";
import { isLit, type Leds } from "../../../microbit/watch/leds";
import "./exercises.css";

/** Each LED: its bit in `Leds`, its column and its row. */
export const PLACES = Array.from({ length: SIZE * SIZE }, (_, bit) => {
  return { bit, x: bit % SIZE, y: Math.floor(bit / SIZE) };
});

/** The display, small. It says nothing: what it stands beside needs words too. */
export function LedPicture({ leds }: { leds: Leds }): VNode {
  const dots = (areLit: boolean): string =>
    PLACES.map(({ x, y }) => (isLit(leds, x, y) === areLit ? `M${x} ${y}h0` : "")).join("");
  return (
    <svg class="marks-leds exercise-picture" viewBox="-1 -1 6 6" aria-hidden="true">
      <path class="exercise-dark" d={dots(false)} />
      <path class="marks-lit" d={dots(true)} />
    </svg>
  );
}
