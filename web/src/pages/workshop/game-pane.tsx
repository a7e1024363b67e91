import type { VNode } from "preact";
import { failsTask } from "../../../../bots/tasks/judge";
import type { Language } from "../../../../common/language";
import type { GameView, ViewProps } from "../../games/view";
import { reducedMotion } from "../../shell/preferences";
import { useWatched } from "../../storage/watched";
import { Icon } from "../../ui/icon";
import { memo } from "../../ui/memo";
import type { Runner, Showing } from "./runner";
import { WORKSHOP_WORDS } from "./words";

import "./game-pane.css";

interface GamePaneProps {
  readonly runner: Runner;
  readonly showing: Showing;
  readonly view: GameView;
  readonly lang: Language;
  onTry(): void;
}

// With more games than this, they are chosen from a list.
const MAX_TABS = 5;

const ONLY_WATCHED = {
  isBare: true,
  canPlay: false,
  hint: undefined,
  play: () => ({ played: [] }),
  analyse: async () => ({}),
};

/** The drawn game, under the choice of the task's games. */
export function GamePane({ runner, showing, view, lang, onTry }: GamePaneProps): VNode {
  const words = WORKSHOP_WORDS[lang];
  const { deals, task } = runner.set;
  const { state, played, beat, game, ended } = showing;
  const hasTabs = task.goal.wins && deals.length <= MAX_TABS;
  return (
    <>
      {hasTabs && deals.length > 1 && (
        <div class="workshop-games">
          {deals.map((_, i) => {
            const mark = ended[i] && (failsTask(task.goal, ended[i]) ? "failed" : "passed");
            return (
              <button
                class="button"
                data-mark={mark}
                aria-pressed={i === game}
                onClick={() => runner.stop(i)}
              >
                {words.gameNumber(i + 1)}
                {mark && <Icon name={mark === "passed" ? "check" : "close"} />}
                {mark && <span class="sr-only">{words[mark]}</span>}
              </button>
            );
          })}
        </div>
      )}
      {!hasTabs && (
        <div class="workshop-games">
          <select
            aria-label={words.game}
            value={game}
            onChange={({ currentTarget }) => runner.stop(Number(currentTarget.value))}
          >
            {deals.map((_, i) => (
              <option value={i}>{words.gameNumber(i + 1)}</option>
            ))}
          </select>
          <button class="button" onClick={onTry}>
            <Icon name="chart" />
            {words.tryAll(deals.length)}
          </button>
        </div>
      )}
      <Board key={game} {...{ view, state, played, beat, lang }} />
      <p class="sr-only">{runner.set.game.words[lang].describe(state).join(" ")}</p>
    </>
  );
}

type BoardProps = Pick<ViewProps, "state" | "played" | "beat" | "lang"> & { view: GameView };

const Board = memo(function Board({ view, ...scene }: BoardProps): VNode {
  return (
    <div class="board-box">
      <view.Board {...scene} {...ONLY_WATCHED} reducedMotion={useWatched(reducedMotion)} />
    </div>
  );
});
