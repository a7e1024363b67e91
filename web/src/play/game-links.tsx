// Links that several of a game's screens offer. Each is left out for a game that lacks its page.

import type { VNode } from "preact";
import type { StartProps } from "../shell/page";
import { makeAddress } from "../shell/address";
import { Icon } from "../ui/icon";
import { gameAddress } from "./game-address";
import { GAME_WORDS } from "./words";

/** To the bot playing the game that a query deals. */
export function WatchLink({
  game,
  query,
  lang,
}: StartProps & { query: URLSearchParams }): VNode | null {
  const words = GAME_WORDS[lang];
  if (!game.bot) return null;
  return (
    <a class="button" href={gameAddress(game, query, "watch")}>
      <Icon name="robot" />
      {game.isPureLuck ? words.watchLuck : words.watchBot}
    </a>
  );
}

/** To a game's score tables. */
export function ScoresLink({ game, lang }: StartProps): VNode | null {
  if (!game.has.scoreTable) return null;
  return (
    <a class="button" href={makeAddress(`scores/${game.rules.name}`)}>
      <Icon name="trophy" />
      {GAME_WORDS[lang].scores}
    </a>
  );
}
