import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "../../../common/language";
import { Icon } from "../ui/icon";
import { Drawing } from "./drawing";
import { useHands } from "./hands";
import type { BoardLink } from "./link";
import { PINS, type Report } from "./messages";
import { BOARD_WORDS, displayInWords } from "./words";
import "./microbit.css";

interface BoardProps {
  readonly link: BoardLink;
  readonly report: Report;
  readonly lang: Language;
  /** What each button does, where the program is known. */
  readonly uses?: Readonly<Record<"A" | "B" | "AB", string>>;
  /** What Reset does, if not to reset the board at once. */
  onReset?(): void;
}

/** A drawn micro:bit, played by touch, mouse or keys. It takes the focus when it appears. */
export function Board({ link, report: { sight, parts }, lang, uses, onReset }: BoardProps): VNode {
  const words = BOARD_WORDS[lang];
  const reset = onReset ?? (() => link.send({ type: "reset" }));
  const holding = useHands(link, reset);
  const whole = useRef<HTMLDivElement>(null);
  const takeFocus = (): void => whole.current?.focus({ preventScroll: true });
  useLayoutEffect(takeFocus, []);
  // A click leaves the focus on no button, so that Space goes on pressing A+B.
  const onMouseDown = (event: MouseEvent): void => {
    event.preventDefault();
    takeFocus();
  };
  return (
    <div class="microbit" data-keys ref={whole} tabIndex={-1} onMouseDown={onMouseDown}>
      <div class="microbit-face">
        <svg viewBox="0 0 500 400" role="img" aria-label={words.shows(displayInWords(sight, lang))}>
          <Drawing leds={sight.leds} />
        </svg>
        {(["A", "B"] as const).map((button) => (
          <button key={button} class={`microbit-button microbit-${button}`} {...holding(button)}>
            <b>{button}</b> {uses && <small>{uses[button]}</small>}
          </button>
        ))}
        {parts.includes("logo") && (
          <button class="microbit-touch" aria-label={words.logo} {...holding("logo")} />
        )}
        {parts.includes("pinTouch") &&
          PINS.map((pin) => (
            <button
              key={pin}
              class={`microbit-touch microbit-${pin}`}
              aria-label={words.touchPin(pin)}
              {...holding(pin)}
            />
          ))}
      </div>
      <div class="microbit-tools">
        <button class="button primary big microbit-both" {...holding("AB")}>
          A+B {uses && <small>{uses.AB}</small>}
        </button>
        <button class="button" onClick={reset}>
          <Icon name="again" /> {words.reset}
        </button>
      </div>
    </div>
  );
}

/** The keys that play the board, for a device that has some. */
export function BoardKeys({ lang }: { lang: Language }): VNode {
  const words = BOARD_WORDS[lang];
  return (
    <ul class="microbit-keys soft" aria-label={words.keys}>
      <li>
        <kbd>A</kbd> <kbd>←</kbd> {words.button("A")}
      </li>
      <li>
        <kbd>B</kbd> <kbd>→</kbd> {words.button("B")}
      </li>
      <li>
        <kbd>{words.space}</kbd> A+B
      </li>
      <li>
        <kbd>R</kbd> {words.reset.toLowerCase()}
      </li>
    </ul>
  );
}
