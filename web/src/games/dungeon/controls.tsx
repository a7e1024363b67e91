// A button for each action and each potion.

import type { VNode } from "preact";
import type { Language } from "../../../../common/language";
import { DUNGEON_WORDS } from "../../../../games/dungeon";
import { heroDamage } from "../../../../games/dungeon/rules/fight";
import { HERO, POTIONS, type Potion } from "../../../../games/dungeon/rules/figures";
import { dungeon } from "../../../../games/dungeon/rules";
import { potionRefusal } from "../../../../games/dungeon/rules/potions";
import { actionRefusal } from "../../../../games/dungeon/rules/turn";
import type { Action, DungeonMove, DungeonState } from "../../../../games/dungeon/rules/types";
import { memo } from "../../ui/memo";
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
  const hinted = hint && dungeon.formatMove(hint);
  const details = {
    attack: words.damage(heroDamage(state)),
    heal: state.healIn > 0 ? game.healWait(state.healIn) : `+${HERO.heal} ${game.labels.hp}`,
    support: `+${words.percent(HERO.supportBonus)}`,
  };
  return (
    <div class="dungeon-controls">
      <div class="dungeon-actions">
        {ACTIONS.map((action) => (
          <ActionButton
            {...{ action, lang, hinted, onMove }}
            isOff={!canPlay || actionRefusal(state, action) !== undefined}
            detail={details[action]}
            wait={action === "heal" ? state.healIn : 0}
          />
        ))}
      </div>
      <div class="dungeon-potions" role="group" aria-label={game.labels.potions}>
        {POTIONS.map((potion) => (
          <PotionButton
            {...{ potion, lang, hinted, onMove }}
            isOff={!canPlay || potionRefusal(state, potion) !== undefined}
            left={state.inventory[potion]}
          />
        ))}
      </div>
    </div>
  );
}

interface ButtonProps extends Pick<ControlsProps, "lang" | "onMove"> {
  /** The command that a hint suggests. */
  readonly hinted: string | undefined;
  readonly isOff: boolean;
}

const ActionButton = memo(function ActionButton(
  props: ButtonProps & { action: Action; detail: string; wait: number },
): VNode {
  const { action, detail, wait } = props;
  return (
    <button {...moveButton({ type: action }, props)}>
      <Picture shapes={ACTION_SHAPES[action]} />
      <span>{DUNGEON_WORDS[props.lang].labels[action]}</span> <small>{detail}</small>
      {wait > 0 && <b aria-hidden="true">{wait}</b>}
      <kbd aria-hidden="true">{ACTIONS.indexOf(action)}</kbd>
    </button>
  );
});

const PotionButton = memo(function PotionButton(
  props: ButtonProps & { potion: Potion; left: number },
): VNode {
  const { potion, left, lang } = props;
  const [name, effect] = DUNGEON_WORDS[lang].potions[potion];
  const words = FIGHT_WORDS[lang];
  return (
    <button title={effect} {...moveButton({ type: "drink", potion }, props)}>
      <Picture shapes={POTION_SHAPES[potion]} />
      <span>{name}</span> <small>{words.gains[potion]}</small>
      <b aria-hidden="true">×{left}</b>
      <i class="sr-only">, {words.left(left)}</i>
      <kbd aria-hidden="true">{ACTIONS.length + POTIONS.indexOf(potion)}</kbd>
    </button>
  );
});

function moveButton(move: DungeonMove, { hinted, isOff, onMove }: ButtonProps): object {
  const command = dungeon.formatMove(move);
  return {
    class: command === hinted ? "button hinted" : "button",
    "data-move": command,
    "aria-disabled": isOff,
    onClick: () => onMove(move),
  };
}
