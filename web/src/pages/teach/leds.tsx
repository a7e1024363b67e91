// The display as a small picture, and as 25 buttons.

import type { VNode } from "preact";
import type { Language } from "../../../../common/language";
import { SIZE } from "../../../../microbit/board/bitmap";
import { isLit, type Leds } from "../../../../microbit/watch/leds";
import { FORM_WORDS } from "./form-words";

const PLACES = Array.from({ length: SIZE * SIZE }, (_, bit) => {
  return { bit, x: bit % SIZE, y: Math.floor(bit / SIZE) };
});

/** It says nothing: what it stands beside needs words too. */
export function LedPicture({ leds }: { leds: Leds }): VNode {
  const dots = (areLit: boolean): string =>
    PLACES.map(({ x, y }) => (isLit(leds, x, y) === areLit ? `M${x} ${y}h0` : "")).join("");
  return (
    <svg class="marks-leds teach-picture" viewBox="-1 -1 6 6" aria-hidden="true">
      <path class="teach-dark" d={dots(false)} />
      <path class="marks-lit" d={dots(true)} />
    </svg>
  );
}

/** A tap lights an LED, or puts it out. */
export function LedPad(props: { leds: Leds; lang: Language; onChange(leds: Leds): void }): VNode {
  const { leds, lang, onChange } = props;
  const words = FORM_WORDS[lang];
  return (
    <div class="teach-pad" role="group" aria-label={words.pad}>
      {PLACES.map(({ bit, x, y }) => (
        <button
          key={bit}
          aria-label={words.led(y + 1, x + 1)}
          aria-pressed={isLit(leds, x, y)}
          onClick={() => onChange(leds ^ (1 << bit))}
        />
      ))}
    </div>
  );
}
