import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "../../../../common/language";
import type { GameTypes } from "../../../../games/core/game";
import { ask } from "../../engine/client";
import type { GameView } from "../../games/view";
import { Icon } from "../../ui/icon";
import { expectStrayTaps, NO_STRAY_TAPS } from "../../ui/taps";
import { unbroken } from "../../ui/typography";
import type { OwnGame, Stop } from "./own-game";
import { Why } from "./why";
import { WORDS } from "./words";

interface OutcomesProps {
  readonly game: OwnGame;
  readonly view: GameView;
  readonly stop: Stop;
  readonly lang: Language;
  onLeave(name: string): void;
}

const NO_MOVES: never[] = [];

/** The board as the pupil's function leaves it, beside the board as the rules do. */
export function Outcomes({ game, view, stop, lang, onLeave }: OutcomesProps): VNode {
  const words = WORDS[lang];
  const { name, mismatch, ours, theirs, before } = stop;
  const heading = useRef<HTMLHeadingElement>(null);
  // Whoever was still tapping or pressing Space must not answer by accident.
  useLayoutEffect(() => {
    expectStrayTaps();
    heading.current?.focus();
  }, [stop]);

  const board = (whose: string, caption: string, state: GameTypes["state"]): VNode => (
    <figure class="write-outcome" data-whose={whose}>
      <figcaption>{unbroken(caption)}</figcaption>
      <div class="board-box">
        <view.Board
          {...{ state, lang, played: NO_MOVES, beat: 0, hint: undefined }}
          canPlay={false}
          isBare
          reducedMotion
          play={() => ({ played: [] })}
          analyse={() => ask("analyse", game.name, state.settings)}
        />
      </div>
    </figure>
  );
  return (
    <div class="write-outcomes" {...NO_STRAY_TAPS}>
      <section class="panel stack">
        <div class="row">
          <h2 ref={heading} tabIndex={-1}>
            {unbroken(words.disagrees(name))}
          </h2>
          <button class="button primary" onClick={() => onLeave(name)}>
            <Icon name="keyboard" /> {words.mend}
          </button>
          <button class="button" onClick={() => game.goOn(stop)}>
            <Icon name="play" /> {words.goOn}
          </button>
        </div>
        <Why mismatch={mismatch} source={game.work?.source ?? ""} lang={lang} />
      </section>
      {board("theirs", theirs ? words.theirs : words.undrawn, theirs ?? before.state)}
      {board("ours", words.ours, ours)}
    </div>
  );
}
