import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../../../common/language";
import { SETS } from "../../../../exercises/functions/sets";
import { isTooLong } from "../../../../games/core/commands";
import type { GameView } from "../../games/view";
import type { LiveGame } from "../../play/live-game";
import { Orders } from "../../play/orders";
import { Stage } from "../../play/stage";
import { loadView } from "../../play/views";
import { useWatched } from "../../storage/watched";
import { Waiting } from "../../ui/guard";
import { Icon } from "../../ui/icon";
import { useLoaded } from "../../ui/loaded";
import { unbroken } from "../../ui/typography";
import { Outcomes } from "./outcomes";
import type { OwnGame } from "./own-game";
import { WORDS } from "./words";

interface PlayingProps {
  readonly game: OwnGame;
  readonly lang: Language;
  /** Goes back to the editor, and to this function if one is named. */
  onLeave(name?: string): void;
}

/** The drawn game on a pupil's rules, or the two outcomes of the move on which it has stopped. */
export function Playing(props: PlayingProps): VNode {
  const { game } = props;
  const standing = useWatched(game.standing);
  const { value: view, hasFailed } = useLoaded(() => loadView(game.definition), [game]);
  if (!view || !standing || standing.hasFailed)
    return <Waiting hasFailed={hasFailed || standing?.hasFailed} />;
  const { live, stop } = standing;
  if (stop) return <Outcomes {...props} view={view} stop={stop} />;
  return <Live key={live} {...props} view={view} live={live} />;
}

function Live(props: PlayingProps & { view: GameView; live: LiveGame }): VNode {
  const { game, view, live, lang, onLeave } = props;
  const words = WORDS[lang];
  const scene = useWatched(live.scene);
  const [draft, setDraft] = useState("");
  const { unwritten } = game;
  const isAllOurs = unwritten.length === SETS[game.name].functions.length;
  const whose = isAllOurs
    ? words.noneYours
    : unwritten.length > 0
      ? words.someYours(unwritten.join(", "))
      : words.allYours;
  return (
    <div class="write-game">
      <p class="soft">{unbroken(whose)}</p>
      <Stage
        {...{ game: game.definition, view, scene, lang }}
        draft={isTooLong(draft) ? "" : draft}
        play={live.isOver ? undefined : game.play}
      >
        {view.showsOrders && !live.isOver && (
          <Orders lang={lang} takesFocus={false} run={game.run} onDraft={setDraft} />
        )}
        <div class="row">
          <button class="button" onClick={() => onLeave()}>
            <Icon name="keyboard" /> {words.toCode}
          </button>
          <button class={live.isOver ? "button primary" : "button"} onClick={() => game.deal()}>
            <Icon name="again" /> {words.newGame}
          </button>
        </div>
      </Stage>
    </div>
  );
}
