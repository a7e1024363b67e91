// Changing the order of a list of checks or of steps.

import type { VNode } from "preact";
import type { Language } from "../../../../common/language";
import { WORDS } from "./words";

/** What moves an item up and down, where there is room. */
export interface Moves {
  readonly up?: () => void;
  readonly down?: () => void;
}

/** The moves of the item at a place. Each gives the new list, and the item's place in it. */
export function moved<Item>(
  items: readonly Item[],
  place: number,
  onMoved: (items: Item[], place: number) => void,
): Moves {
  const to = (other: number) => (): void =>
    onMoved(items.toSpliced(place, 1).toSpliced(other, 0, ...items.slice(place, place + 1)), other);
  return {
    up: place > 0 ? to(place - 1) : undefined,
    down: place < items.length - 1 ? to(place + 1) : undefined,
  };
}

/** The two buttons that make those moves. */
export function MoveButtons({ moves, lang }: { moves: Moves; lang: Language }): VNode {
  const words = WORDS[lang];
  return (
    <>
      <button class="button" disabled={!moves.up} onClick={moves.up}>
        <span aria-hidden="true">↑</span> {words.up}
      </button>
      <button class="button" disabled={!moves.down} onClick={moves.down}>
        <span aria-hidden="true">↓</span> {words.down}
      </button>
    </>
  );
}
