import type { VNode } from "preact";
import { hasLevels } from "../../../games/core/definition";
import { levelIn } from "../../../games/core/levels/open";
import { randomSeed } from "../../../games/core/opening";
import { go } from "../shell/router";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { unbroken } from "../ui/typography";
import { EndingAdditions } from "./additions";
import { gameAddress, withSeed } from "./game-address";
import { ScoresLink } from "./game-links";
import { downloadSave } from "./kept-games";
import { LevelChoices, LevelStars } from "./level-ending";
import type { DialogProps } from "./props";
import { GAME_WORDS } from "./words";

import "./ending.css";

const CONFETTI = 28;

/** The end screen: the result, and what to do next. */
export function Ending({ live, query, lang, open, close }: DialogProps): VNode {
  const words = GAME_WORDS[lang];
  const { game, match } = live;
  const hasWon = match.status === "won";
  const level = levelIn(game.levels, match.state.settings);
  const inLevel = hasLevels(game) && level && { game, level, match, lang };
  const playAgain = (seed: string): void =>
    go(gameAddress(game, withSeed(query, seed)), { isFresh: true });
  return (
    <Dialog title={hasWon ? words.won : words.lost} class="ending" onClose={close}>
      {hasWon && (
        <div class="confetti" aria-hidden="true">
          {Array.from({ length: CONFETTI }, (_, i) => (
            <i style={{ left: `${(i * 37) % 100}%`, animationDelay: `${(i * 173) % 900}ms` }} />
          ))}
        </div>
      )}
      {inLevel && <LevelStars {...inLevel} />}
      {game.has.scoreTable && !inLevel && (
        <p class="score-plate ending-score">
          {words.score} <b>{match.score}</b>
        </p>
      )}
      <p class="ending-result">{unbroken(game.words[lang].ending(match.state, match.score))}</p>
      {live.scene.value.news?.map((line) => (
        <p class="soft">{line}</p>
      ))}
      {inLevel ? (
        <LevelChoices {...inLevel} retry={() => playAgain(match.seed)} />
      ) : (
        <button class="button primary big" onClick={() => playAgain(randomSeed())}>
          <Icon name="play" />
          {words.playAgain}
        </button>
      )}
      <EndingAdditions game={game} match={match} query={query} lang={lang} />
      <div class="choices">
        {!game.isPureLuck && !inLevel && (
          <button class="button" onClick={() => playAgain(match.seed)}>
            <Icon name="again" />
            {words.restart}
          </button>
        )}
        <button class="button" onClick={() => open("replay")}>
          <Icon name="film" />
          {words.replay}
        </button>
        <ScoresLink game={game} lang={lang} />
        <button class="button" onClick={() => downloadSave(match)}>
          <Icon name="download" />
          {words.download}
        </button>
      </div>
    </Dialog>
  );
}
