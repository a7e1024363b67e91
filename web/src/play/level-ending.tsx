import type { VNode } from "preact";
import type { GameWithLevels } from "../../../games/core/definition";
import type { Language } from "../../../common/language";
import type { Level } from "../../../games/core/levels/level";
import { shippedLike } from "../../../games/core/levels/shipped";
import { LEVEL_WORDS, starVerdict } from "../../../games/core/levels/words";
import type { Match } from "../../../games/core/match";
import { Stars } from "../ui/stars";

import "./level.css";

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
