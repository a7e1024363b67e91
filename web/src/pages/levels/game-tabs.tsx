import type { VNode } from "preact";
import { GAMES_WITH_LEVELS } from "../../../../games/catalogue";
import { makeAddress } from "../../shell/address";
import type { StartProps } from "../page";
import { MAP_WORDS } from "./words";

/** Links to the same page for each game that has levels. */
export function GameTabs({ page, game, lang }: StartProps & { page: string }): VNode {
  return (
    <nav class="row" aria-label={MAP_WORDS[lang].games}>
      {GAMES_WITH_LEVELS.map((each) => (
        <a
          class={each === game ? "button primary" : "button"}
          aria-current={each === game ? "page" : undefined}
          href={makeAddress(`${page}/${each.rules.name}`)}
        >
          {each.words[lang].title}
        </a>
      ))}
    </nav>
  );
}
