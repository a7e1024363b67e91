// A game's view and card: its own if it has a folder, and otherwise ones made from its words.

import { CARDS, VIEWS } from "found:games";
import type { VNode } from "preact";
import type { GameDefinition } from "../../../games/core/definition";
import type { GameView, ViewProps } from "../games/view";
import { Usages } from "./usages";
import { GAME_WORDS } from "./words";

/** The view that draws a game. */
export async function loadView(game: GameDefinition): Promise<GameView> {
  const drawn = await VIEWS[game.rules.name]?.();
  return drawn?.view ?? wordsView(game);
}

/** A game's picture. */
export function GameArt({ game }: { game: GameDefinition }): VNode {
  const Card = CARDS[game.rules.name];
  if (Card) return <Card />;
  return (
    <svg viewBox="0 0 320 200" aria-hidden="true">
      <rect width="320" height="200" fill="#7fd6c2" />
      <circle cx="40" cy="30" r="70" fill="#a5e6d6" />
      <circle cx="300" cy="190" r="80" fill="#5cc4ae" />
      <rect
        x="110"
        y="50"
        width="100"
        height="100"
        rx="22"
        fill="#fff8ea"
        transform="rotate(-8 160 100)"
      />
      <text x="160" y="124" font-size="68" font-weight="900" text-anchor="middle" fill="#2a2350">
        {game.rules.name.charAt(0).toUpperCase()}
      </text>
    </svg>
  );
}

function wordsView(game: GameDefinition): GameView {
  function Board({ state, lang }: ViewProps): VNode {
    const words = game.words[lang];
    return (
      <section class="in-words panel stack" tabIndex={0} aria-label={GAME_WORDS[lang].position}>
        <p class="in-words-position">{words.describe(state).join("\n")}</p>
        <Usages usages={words.commands} />
      </section>
    );
  }
  const none = { en: [], fr: [] };
  return { Board, howTo: none, keys: none, showsOrders: true, duration: () => 0 };
}
