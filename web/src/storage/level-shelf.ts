import { makeDraft, parseDraft } from "../../../games/core/levels/draft-format";
import type { Level, Levels } from "../../../games/core/levels/level";
import { Shelf } from "./shelf";
import { store } from "./store";

/** The levels of one game that the visitor has drawn in the editor. */
export function levelShelf(levels: Levels): Shelf<Level> {
  return new Shelf(store, "drafts", {
    make: (level) => makeDraft(levels, level),
    parse: (text) => parseDraft(levels, text),
  });
}
