// What the end screen shows of a level: its stars, and where to go from there.

import { PAGES } from "found:pages";
import type { VNode } from "preact";
import type { GameWithLevels } from "../../../games/core/definition";
import type { Language, Translated } from "../../../common/language";
import type { Level } from "../../../games/core/levels/level";
import { nextLevelSettings } from "../../../games/core/levels/sequel";
import { shippedLike } from "../../../games/core/levels/shipped";
import { LEVEL_WORDS, starVerdict } from "../../../games/core/levels/words";
import type { Match } from "../../../games/core/match";
import { makeAddress } from "../shell/address";
import { route } from "../shell/router";
import { Icon } from "../ui/icon";
import { Stars } from "../ui/stars";
import { levelAddress } from "./game-address";
import { editorOfTrial, TRIAL_WORDS } from "./trial";

import "./level.css";

const en = {
  next: "Next level",
  retry: "Try again",
  all: "All the levels",
  edit: "Open in the editor",
};

const WORDS: Translated<typeof en> = {
  en,
  fr: {
    next: "Niveau suivant",
    retry: "Réessayer",
    all: "Tous les niveaux",
    edit: "Ouvrir dans l'éditeur",
  },
};

interface LevelEndingProps {
  readonly game: GameWithLevels;
  readonly level: Level;
  readonly match: Match;
  readonly lang: Language;
}

/** The stars of a win, and what they were given for. */
export function LevelStars({ game, level, match, lang }: LevelEndingProps): VNode | null {
  const tally = game.rules.tally(match.state);
  if (!tally.stars) return null;
  const isLast = shippedLike(game.levels, level) === game.levels.shipped.at(-1);
  return (
    <>
      <p class="level-stars" aria-hidden="true">
        <Stars count={tally.stars} />
      </p>
      <p>
        {starVerdict(game.levels, tally, lang)} {isLast && LEVEL_WORDS[lang].last}
      </p>
    </>
  );
}

/** The next level after a win, the same one again, and the way back to where it came from. */
export function LevelChoices({
  game,
  level,
  match,
  lang,
  retry,
}: LevelEndingProps & { retry(): void }): VNode {
  const words = WORDS[lang];
  const { name } = game.rules;
  const editor = editorOfTrial(game, route.value.query);
  const next = editor ? undefined : nextLevelSettings(game, match);
  const isOwn = !shippedLike(game.levels, level) && "editor" in PAGES;
  return (
    <>
      {editor && (
        <a class="button primary big" href={editor}>
          <Icon name="previous" />
          {TRIAL_WORDS[lang].back}
        </a>
      )}
      {next && (
        <a class="button primary big" href={makeAddress(name, next)}>
          <Icon name="next" />
          {words.next}
        </a>
      )}
      <div class="choices">
        <button class={next || editor ? "button" : "button primary"} onClick={retry}>
          <Icon name="again" />
          {words.retry}
        </button>
        {!editor && (
          <a
            class="button"
            href={
              isOwn ? levelAddress(game, level, `editor/${name}`) : makeAddress(`levels/${name}`)
            }
          >
            <Icon name={isOwn ? "settings" : "star"} />
            {isOwn ? words.edit : words.all}
          </a>
        )}
      </div>
    </>
  );
}
