import type { VNode } from "preact";
import type { GameDefinition } from "../../../../games/core/definition";
import { makeAddress } from "../../shell/address";
import { SITE_WORDS } from "../../shell/words";
import type { StartProps } from "../../shell/page";

import "./game-tabs.css";

interface GameTabsProps extends StartProps {
  readonly page: string;
  readonly games: readonly GameDefinition[];
}

/** Links to the same page for each of these games. */
export function GameTabs({ page, games, game, lang }: GameTabsProps): VNode {
  return (
    <nav class="row game-tabs" aria-label={SITE_WORDS[lang].games}>
      {games.map((each) => (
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
