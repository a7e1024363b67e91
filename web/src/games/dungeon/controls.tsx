// A button for each action and each potion.

import type { VNode } from "preact";
import type { Language } from "../../../../games/core/language";
import { DUNGEON_WORDS } from "../../../../games/dungeon";
import { heroDamage } from "../../../../games/dungeon/rules/fight";
import { HERO, POTIONS } from "../../../../games/dungeon/rules/figures";
import { dungeon } from "../../../../games/dungeon/rules";
import { potionRefusal } from "../../../../games/dungeon/rules/potions";
import { actionRefusal } from "../../../../games/dungeon/rules/turn";
import type { DungeonMove, DungeonState } from "../../../../games/dungeon/rules/types";
import { ACTION_SHAPES, Picture, POTION_SHAPES } from "./icons";
import { ACTIONS, FIGHT_WORDS } from "./words";

/** Every move that has a button. Its index is its key. */
export const MOVES: readonly DungeonMove[] = [
  ...ACTIONS.map((type) => ({ type })),
  ...POTIONS.map((potion) => ({ type: "drink" as const, potion })),
];

interface ControlsProps {
  readonly state: DungeonState;
  readonly lang: Language;
  readonly canPlay: boolean;
  readonly hint: DungeonMove | undefined;
  onMove(move: DungeonMove): void;
}

/** The buttons. One that the rules would refuse is dimmed, but pressing it still says why. */
export function Controls({ state, lang, canPlay, hint, onMove }: ControlsProps): VNode {
  const game = DUNGEON_WORDS[lang];
  const words = FIGHT_WORDS[lang];
  const button = (move: DungeonMove, isRefused: boolean): object => {
    const command = dungeon.formatMove(move);
    return {
      class: hint && dungeon.formatMove(hint) === command ? "button hinted" : "button",
      "data-move": command,
      "aria-disabled": !canPlay || isRefused,
      onClick: () => onMove(move),
    };
  };
  const details = {
    attack: words.damage(heroDamage(state)),
    heal: state.healIn > 0 ? game.healWait(state.healIn) : `+${HERO.heal} ${game.labels.hp}`,
    support: `+${words.percent(HERO.supportBonus)}`,
  };
  return (
    <div class="dungeon-controls">
      <div class="dungeon-actions">
        {ACTIONS.map((type, i) => (
          <button key={type} {...button({ type }, actionRefusal(state, type) !== undefined)}>
            <Picture shapes={ACTION_SHAPES[type]} />
            <span>{game.labels[type]}</span> <small>{details[type]}</small>
            {type === "heal" && state.healIn > 0 && <b aria-hidden="true">{state.healIn}</b>}
            <kbd aria-hidden="true">{i}</kbd>
          </button>
        ))}
      </div>
      <div class="dungeon-potions" role="group" aria-label={game.labels.potions}>
        {POTIONS.map((potion, i) => (
          <button
            key={potion}
            title={game.potions[potion][1]}
            {...button({ type: "drink", potion }, potionRefusal(state, potion) !== undefined)}
          >
            <Picture shapes={POTION_SHAPES[potion]} />
            <span>{game.potions[potion][0]}</span> <small>{words.gains[potion]}</small>
            <b aria-hidden="true">×{state.inventory[potion]}</b>
            <i class="sr-only">, {words.left(state.inventory[potion])}</i>
            <kbd aria-hidden="true">{ACTIONS.length + i}</kbd>
          </button>
        ))}
      </div>
    </div>
  );
}
