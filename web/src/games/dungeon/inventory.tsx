import type { VNode } from "preact";
import type { Language } from "../../../../common/language";
import { DUNGEON_WORDS } from "../../../../games/dungeon";
import { POTIONS, type Potion } from "../../../../games/dungeon/rules/figures";
import { potionRefusal } from "../../../../games/dungeon/rules/potions";
import type { DungeonState } from "../../../../games/dungeon/rules/types";
import { Dialog } from "../../ui/dialog";
import { unbroken } from "../../ui/typography";
import { Picture, POTION_SHAPES } from "./icons";
import { digitOf, INVENTORY_KEYS } from "./keys";

interface InventoryProps {
  readonly state: DungeonState;
  readonly lang: Language;
  onDrink(potion: Potion): void;
  onClose(): void;
}

/** The potions as a list to choose from, numbered as in the terminal. */
export function Inventory({ state, lang, onDrink, onClose }: InventoryProps): VNode {
  const { labels, potions } = DUNGEON_WORDS[lang];
  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const buttons = [
      ...event.currentTarget.querySelectorAll<HTMLElement>(".dungeon-inventory button"),
    ];
    const at = buttons.findIndex((button) => button === event.target);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const numbered = POTIONS[(digitOf(event) ?? 0) - 1];
    if (step) buttons.at((at + step) % buttons.length)?.focus();
    else if (numbered) onDrink(numbered);
    else if (INVENTORY_KEYS.includes(event.key.toLowerCase())) onClose();
    else return;
    event.preventDefault();
  }
  return (
    <Dialog title={labels.potions} onClose={onClose} onKeyDown={onKeyDown}>
      <div class="dungeon-inventory">
        {POTIONS.map((potion, i) => (
          <button
            class="button"
            autofocus={i === 0}
            aria-disabled={potionRefusal(state, potion) !== undefined}
            onClick={() => onDrink(potion)}
          >
            <kbd>{i + 1}</kbd>
            <Picture shapes={POTION_SHAPES[potion]} />
            <span>
              {potions[potion][0]} <small>{unbroken(potions[potion][1])}</small>
            </span>{" "}
            <b>×{state.inventory[potion]}</b>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
