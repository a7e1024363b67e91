import type { TrainState } from "../../../../games/train/rules/types";
import { cellBeside, type Layout } from "./layout";
import { nextStop } from "./plan";

/** The cell that a key chooses, when `from` is chosen. The arrows follow the picture. */
export function cellForKey(
  key: string,
  from: number,
  state: TrainState,
  layout: Layout,
): number | undefined {
  switch (key) {
    case "ArrowLeft":
      return cellBeside(layout, from, -1, 0);
    case "ArrowRight":
      return cellBeside(layout, from, 1, 0);
    case "ArrowUp":
      return cellBeside(layout, from, 0, -1);
    case "ArrowDown":
      return cellBeside(layout, from, 0, 1);
    case "n":
    case "PageDown":
      return nextStop(state, from, 1);
    case "p":
    case "PageUp":
      return nextStop(state, from, -1);
    case "Home":
      return 0;
    case "End":
      return state.length - 1;
    case "Escape":
      return state.position;
    default:
      return undefined;
  }
}
