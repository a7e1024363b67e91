import type { VNode } from "preact";
import { SNAKES_WORDS } from "../../../../games/snakes";
import { itemsOf } from "../../../../games/snakes/rules/circular-list";
import { animalsOf } from "../../../../games/snakes/rules/seats";
import type { Snakes } from "../../../../games/snakes/rules/types";
import type { ViewProps } from "../view";
import { badgeOf, Pawn } from "./pieces";

import "./players.css";

/** The podium: the winner, crowned, between the two who came nearest. Equals share a step's height. */
export function Finale({ state, lang }: Pick<ViewProps<Snakes>, "state" | "lang">): VNode {
  const { settings } = state;
  const animals = animalsOf(settings);
  const ranked = itemsOf(state.players).toSorted((a, b) => b.position - a.position);
  return (
    <ol class="snakes-podium">
      {ranked.slice(0, 3).map(({ name: player, position }) => {
        const place = 1 + ranked.findIndex((other) => other.position === position);
        return (
          <li data-place={place}>
            <svg viewBox="0 -18 100 118" aria-hidden="true">
              <Pawn
                animal={animals[player] ?? "fox"}
                badge={badgeOf(settings, player)}
                mood={place === 1 ? "crowned" : undefined}
              />
            </svg>
            <p>
              <b>{place}</b> <span>{SNAKES_WORDS[lang].player(settings, player)}</span>
            </p>
          </li>
        );
      })}
    </ol>
  );
}
