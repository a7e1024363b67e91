import type { VNode } from "preact";
import { hasLevels } from "../../../games/core/definition";
import { levelIn } from "../../../games/core/levels/open";
import { playSound, SOUNDS } from "../shell/sound";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { unbroken } from "../ui/typography";
import { EndingAdditions } from "./additions";
import { ScoresLink } from "./game-links";
import { downloadSave } from "./kept-games";
import { LevelStars } from "./level-ending";
import type { DialogProps } from "./props";
import { sequelsOf, type Sequel } from "./sequels";
import { GAME_WORDS } from "./words";

import "./ending.css";

const CONFETTI = 28;

/** The end screen: the result, one or two ways to go on, and the rest a step away. */
export function Ending({ live, view, query, lang, open, close }: DialogProps): VNode {
  const words = GAME_WORDS[lang];
  const { game, match } = live;
  const hasWon = match.status === "won";
  const level = levelIn(game.levels, match.state.settings);
  const inLevel = hasLevels(game) && level && { game, level, match, lang };

  function undo(): void {
    close();
    void live.undo().then(() => playSound(SOUNDS.undo));
  }
  const { first, second, others } = sequelsOf(live, query, lang, undo);
  return (
    <Dialog title={hasWon ? words.won : words.lost} class="ending" onClose={close}>
      {hasWon && (
        <div class="confetti" aria-hidden="true">
          {Array.from({ length: CONFETTI }, (_, i) => (
            <i style={{ left: `${(i * 37) % 100}%`, animationDelay: `${(i * 173) % 900}ms` }} />
          ))}
        </div>
      )}
      {view.Finale && <view.Finale state={match.state} lang={lang} />}
      {inLevel && <LevelStars {...inLevel} />}
      {game.has.scoreTable && !inLevel && (
        <p class="score-plate ending-score">
          {words.score} <b>{match.score}</b>
        </p>
      )}
      <p class="ending-result">{unbroken(game.words[lang].ending(match.state, match.score))}</p>
      {live.scene.value.news?.[lang].map((line) => (
        <p class="soft">{unbroken(line)}</p>
      ))}
      <Choice {...first} look="primary big" />
      {second && <Choice {...second} />}
      <details class="ending-more">
        <summary>{game.has.scoreTable ? words.moreWithScore : words.more}</summary>
        <div class="stack">
          <EndingAdditions game={game} match={match} query={query} lang={lang} />
          <div class="choices">
            {others.map((sequel) => (
              <Choice {...sequel} />
            ))}
            <Choice icon="film" label={words.replay} to={() => open("replay")} />
            <ScoresLink game={game} lang={lang} />
            <Choice icon="download" label={words.download} to={() => downloadSave(match)} />
          </div>
        </div>
      </details>
    </Dialog>
  );
}

function Choice({ icon, label, to, look = "" }: Sequel & { look?: string }): VNode {
  const content = [<Icon name={icon} />, label];
  return typeof to === "string" ? (
    <a class={`button ${look}`} href={to}>
      {content}
    </a>
  ) : (
    <button class={`button ${look}`} onClick={to}>
      {content}
    </button>
  );
}
