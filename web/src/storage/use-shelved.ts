import { useLayoutEffect, useReducer } from "preact/hooks";
import type { Shelf, Shelved } from "./shelf";

/** What is on a shelf, in a component, which is drawn again when another tab stores something. */
export function useShelved<Thing>(shelf: Shelf<Thing>): Shelved<Thing>[] {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    addEventListener("storage", redraw);
    return () => removeEventListener("storage", redraw);
  }, []);
  return shelf.list();
}
