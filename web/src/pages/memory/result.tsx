import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Language } from "../../../../games/core/language";
import type { Phase } from "../../../../memory/phase";
import { GAME_WORDS } from "../../play/words";
import { keepFocus } from "../../shell/keys";
import { Icon } from "../../ui/icon";
import { unbroken } from "../../ui/typography";

type End = Extract<Phase, { type: "end" }>;

/** How the last game ended. The board soon forgets it, and this keeps it until the next begins. */
export function useResult(phase: Phase | undefined): End | undefined {
  const result = useRef<End | undefined>(undefined);
  if (phase?.type === "end") result.current = phase;
  if (phase?.type === "watching") result.current = undefined;
  return result.current;
}

/** The end screen. It stands beside the board, which still has its own message to show. */
export function Result(props: End & { lang: Language; playAgain(): void }): VNode {
  const words = GAME_WORDS[props.lang];
  return (
    <section class="memory-result panel" onMouseDown={keepFocus}>
      <p class="memory-score">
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
