// The pictures of the actions and the potions, each in a box of 80 around 0,0.

import type { VNode } from "preact";
import type { Potion } from "../../../../games/dungeon/rules/figures";
import type { Action } from "../../../../games/dungeon/rules/types";
import { memo } from "../../ui/memo";
import { Figure, limb, line, oval, solid, type Shape } from "./shapes";

const CORK = solid("#c79358", "M-8-36H8v12H-8z");

/** Each action's picture. */
export const ACTION_SHAPES: Record<Action, Shape[]> = {
  attack: [
    solid("#fff", "m-16 6 34-36 14-2-2 14L-6 16z"),
    ...limb("#ffc531", 5, "M-22 0 0 22m-12-10-15 15"),
  ],
  heal: [solid("#45c97a", "M-11-30h22v19h19v22H11v19h-22V11h-19v-22h19z")],
  support: [solid("#ffc531", "M0-32 28-8V8L0-14-28 8V-8zM0-4l28 22v16L0 12l-28 22V18z")],
};

/** Each potion has its own bottle and its own sign, as well as its colour. */
export const POTION_SHAPES: Record<Potion, Shape[]> = {
  full: [
    CORK,
    solid("#ff5c7c", "M-10-26h20v8a27 27 0 1 1-20 0z"),
    solid("#fff", "M0 22Q-22 6-11-3-4-6 0 1q4-7 11-4Q22 6 0 22z"),
  ],
  defence: [
    CORK,
    solid("#4aa8ff", "M-10-26h20v8h16v52h-52v-52h16z"),
    solid("#fff", "M-13-6H13Q14 18 0 24-14 18-13-6z"),
  ],
  attack: [
    CORK,
    solid("#ff8a3c", "M-9-26H9v14l23 46h-64l23-46z"),
    solid("#fff", "M4-6-10 15h8l-2 14L11 9H3z"),
  ],
  reset: [
    CORK,
    solid("#45c97a", "M-17-26h34v44a17 17 0 0 1-34 0z"),
    line("M8 8A9 9 0 1 1 3-3m-3-7 6 7-8 4", 4.5, "#fff"),
  ],
  surprise: [
    CORK,
    solid("#b07cff", "M-9-26H9v6L32 6 14 34h-28L-32 6l23-26z"),
    line(`M-8-3C-6-14 12-10 8 1 6 6 0 6 0 13${oval(0, 24, 0.5)}`, 5.5, "#fff"),
  ],
};

/** One of these pictures, on its own. */
export const Picture = memo(function Picture({ shapes }: { shapes: readonly Shape[] }): VNode {
  return (
    <svg viewBox="-40 -40 80 80" aria-hidden="true">
      <Figure shapes={shapes} />
    </svg>
  );
});
