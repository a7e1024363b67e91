import type { VNode } from "preact";
import { gameNamed, GAMES_WITH_LEVELS } from "../../../../games/catalogue";
import { hasLevels, type GameWithLevels } from "../../../../games/core/definition";
import { excerpt } from "../../../../common/format";
import type { Language } from "../../../../common/language";
import type { ShippedLevel } from "../../../../games/core/levels/level";
import { progressOf, totalStars } from "../../../../games/core/levels/progress";
import { MAX_STARS } from "../../../../games/core/levels/stars";
import { levelTitle, starScale } from "../../../../games/core/levels/words";
import { fileProblem } from "../../../../games/core/messages/files";
import { readScores } from "../../../../games/core/storage/scores";
import { levelAddress } from "../../play/game-address";
import { loadView } from "../../play/views";
import { makeAddress } from "../../shell/address";
import { Trouble } from "../../ui/guard";
import { SITE_WORDS } from "../../shell/words";
import { store } from "../../storage/store";
import { Icon } from "../../ui/icon";
import { useLoaded } from "../../ui/loaded";
import { unbroken } from "../../ui/typography";
import type { PageProps } from "../../shell/page";
import { GameTabs } from "./game-tabs";
import { Trail } from "./trail";
import { MAP_WORDS } from "./words";

import "./levels.css";

/** The map of one game's levels, at `#/levels/train`. All are open, so a teacher can set any. */
export function Page({ lang, path: [name] }: PageProps): VNode {
  const words = MAP_WORDS[lang];
  const game = name ? gameNamed(name) : GAMES_WITH_LEVELS[0];
  if (!game || !hasLevels(game)) {
    return <Trouble message={SITE_WORDS[lang].noSuchPage(excerpt(`levels/${name}`))} />;
  }
  const scores = readScores(store);
  const progress = progressOf(game.levels, scores.ok ? scores.value : []);
  const unwon = progress.find(({ stars }) => stars === 0);
  const next = unwon ?? progress.find(({ stars }) => stars < MAX_STARS);
  return (
    <div class="levels">
      <div class="levels-top row">
        <GameTabs page="levels" games={GAMES_WITH_LEVELS} game={game} lang={lang} />
        <span class="chip levels-total">
          <Icon name="star" />
          {words.total(totalStars(progress), MAX_STARS * progress.length)}
        </span>
      </div>
      {!scores.ok && <p class="levels-top note warn">{fileProblem(scores.error, lang)}</p>}
      <div class="levels-side stack">
        {next ? (
          <UpNext
            game={game}
            level={next.level}
            heading={unwon ? words.upNext : words.improve}
            lang={lang}
          />
        ) : (
          <p class="note good">{unbroken(words.allWon)}</p>
        )}
        <a class="button" href={makeAddress(`editor/${game.rules.name}`)}>
          <Icon name="plus" />
          {words.create}
        </a>
      </div>
      <div class="stack">
        <Trail game={game} progress={progress} next={next} lang={lang} />
        {progress.some(({ assisted }) => assisted) && <p class="soft">{words.assistedNote}</p>}
      </div>
    </div>
  );
}

interface UpNextProps {
  readonly game: GameWithLevels;
  readonly level: ShippedLevel;
  readonly heading: string;
  readonly lang: Language;
}

function UpNext({ game, level, heading, lang }: UpNextProps): VNode {
  const art = useLoaded(() => loadView(game), [game]).value?.levelArt;
  return (
    <section class="panel levels-next">
      <div class="levels-picture">{art && <art.Picture puzzle={level} />}</div>
      <h2>
        <small class="soft">{heading}</small> {unbroken(levelTitle(game.levels, level, lang))}
      </h2>
      <p>
        {unbroken(level.idea[lang])}{" "}
        <small class="soft">{starScale(game.levels, level.par, lang)}</small>
      </p>
      <a class="button primary big" href={levelAddress(game, level)}>
        <Icon name="play" />
        {MAP_WORDS[lang].play}
      </a>
    </section>
  );
}
