import type { VNode } from "preact";
import { MAX_STARS } from "../../../games/core/levels/stars";
import { LEVEL_WORDS } from "../../../games/core/levels/words";
import { useLanguage } from "../shell/preferences";
import { Icon } from "./icon";

import "./stars.css";

/** The stars of a level: those that are won, then the others in outline. */
export function Stars({ count }: { count: number }): VNode {
  return (
    <span class="stars" role="img" aria-label={LEVEL_WORDS[useLanguage()].stars(count)}>
      {Array.from({ length: MAX_STARS }, (_, i) => (
        <span class={i < count ? "star-won" : undefined}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
