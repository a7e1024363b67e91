import type { VNode } from "preact";
import type { Language } from "../../../../common/language";
import { GAME_WORDS } from "../../play/words";
import { keepFocus } from "../../ui/keys";
import { Icon } from "../../ui/icon";
import { unbroken } from "../../ui/typography";
import type { Position } from "./position";

type End = NonNullable<Position["result"]>;

/** The end screen. It stands beside the board, which still has its own message to show. */
export function Result(props: End & { lang: Language; playAgain(): void }): VNode {
  const words = GAME_WORDS[props.lang];
  return (
    <section class="memory-result panel" onMouseDown={keepFocus}>
      <p class="score-plate memory-score">
        {words.score} <b>{props.score}</b>
      </p>
      <h2>{unbroken(props.won ? words.won : words.lost)}</h2>
      <button class="button primary" onClick={props.playAgain}>
        <Icon name="play" />
        {words.playAgain}
      </button>
    </section>
  );
}
