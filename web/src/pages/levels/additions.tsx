import type { VNode } from "preact";
import { progressOf, totalStars } from "../../../../games/core/levels/progress";
import { MAX_STARS } from "../../../../games/core/levels/stars";
import { readScores } from "../../../../games/core/storage/scores";
import { makeAddress } from "../../shell/address";
import { store } from "../../storage/store";
import { Icon } from "../../ui/icon";
import type { StartProps } from "../../shell/page";
import { MAP_WORDS } from "./words";

/** On the start screen of a game that has levels, the way to them. */
export function Start({ game: { rules, levels }, lang }: StartProps): VNode | null {
  if (!levels) return null;
  const words = MAP_WORDS[lang];
  const scores = readScores(store);
  const progress = progressOf(levels, scores.ok ? scores.value : []);
  return (
    <a class="button big" href={makeAddress(`levels/${rules.name}`)}>
      <Icon name="star" />
      {words.levels}{" "}
      <span class="chip">{words.total(totalStars(progress), MAX_STARS * progress.length)}</span>
    </a>
  );
}
