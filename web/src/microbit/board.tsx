import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "../../../common/language";
import type { Action } from "../../../microbit/board/action";
import type { ButtonName } from "../../../microbit/board/buttons";
import type { Part } from "../../../microbit/board/program";
import { Icon } from "../ui/icon";
import { Drawing } from "./drawing";
import { useHands } from "./hands";
import { PINS, type BoardState } from "./messages";
import { BOARD_WORDS, displayInWords } from "./words";
import "./microbit.css";

/** A board as it stands, and who hears what is done to it. */
export interface BoardProps {
  readonly board: BoardState;
  /** The parts to offer, besides the buttons. */
  readonly parts: readonly Part[];
  readonly lang: Language;
  onAction(action: Action): void;
}

interface DrawnProps extends BoardProps {
  /** What each button does, where the program is known. */
  readonly uses?: Readonly<Record<ButtonName, string>>;
  /** Whether the keys play it. Of several boards, one has them. */
  readonly hasKeys?: boolean;
  /** What Reset does, if not to reset the board at once. */
  onReset?(): void;
}

/** A drawn micro:bit, played by touch, mouse or keys. With the keys, it takes the focus at first. */
export function DrawnBoard(props: DrawnProps): VNode {
  const { board, parts, lang, onAction, onReset, uses, hasKeys = true } = props;
  const words = BOARD_WORDS[lang];
  const act = (action: Action): void =>
    action.type === "reset" && onReset ? onReset() : onAction(action);
  const holding = useHands(act, hasKeys);
  const whole = useRef<HTMLDivElement>(null);
  const takeFocus = (): void => whole.current?.focus({ preventScroll: true });
  useLayoutEffect(() => {
    if (hasKeys) takeFocus();
  }, []);
  // A click leaves the focus on no button, so that Space goes on pressing A+B.
  const onMouseDown = (event: MouseEvent): void => {
    event.preventDefault();
    takeFocus();
  };
  return (
    <div class="microbit" data-keys ref={whole} tabIndex={-1} onMouseDown={onMouseDown}>
      <div class="microbit-face">
        <svg viewBox="0 0 500 400" role="img" aria-label={words.shows(displayInWords(board, lang))}>
          <Drawing leds={board.leds} />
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
        <button class="button" onClick={() => act({ type: "reset" })}>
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
