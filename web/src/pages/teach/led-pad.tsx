import type { VNode } from "preact";
import type { Language } from "../../../../common/language";
import { isLit, type Leds } from "../../../../microbit/watch/leds";
import { PLACES } from "../../exercises/led-picture";
import { FORM_WORDS } from "./form-words";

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
