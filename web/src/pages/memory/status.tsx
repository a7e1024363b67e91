import type { VNode } from "preact";
import type { Language } from "../../../../common/language";
import { GAME_WORDS } from "../../play/words";
import { store } from "../../storage/store";
import { bestScore } from "./best";
import { dealAt, type Position } from "./position";
import { MISTAKES, progressAt, topScore } from "./progress";
import { MEMORY_WORDS } from "./words";

/** In a game: the round, the score and the mistakes left. Between games: the difficulty and its best score. */
export function Status({ position, lang }: { position: Position; lang: Language }): VNode {
  const words = MEMORY_WORDS[lang];
  const { isHard } = dealAt(position);
  const { round, rounds, score, mistakesLeft } = progressAt(position);
  // The last score is kept only after it is first drawn.
  const { result } = position;
  const stored = bestScore(store, isHard);
  const best = result?.deal?.isHard === isHard ? Math.max(result.score, stored ?? 0) : stored;
  const hearts = (
    <span class="memory-hearts" role="img" aria-label={words.mistakesLeft(mistakesLeft)}>
      {"♥".repeat(mistakesLeft) + "♡".repeat(MISTAKES - mistakesLeft)}
    </span>
  );
  const facts: [string, VNode | string][] = position.game
    ? [
        [words.round, `${round}/${rounds}`],
        [GAME_WORDS[lang].score, `${score}`],
        [words.lives, hearts],
      ]
    : [
        [words.difficulty, words.difficultyName(isHard)],
        [words.best, best === undefined ? "–" : `${best}/${topScore(isHard)}`],
      ];
  return (
    <dl class="memory-status">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt> <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
