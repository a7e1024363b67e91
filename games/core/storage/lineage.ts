// Tells a match's own saves from those of other matches. The seed cannot: a class shares one.

import { dequal } from "dequal/lite";
import type { Match } from "../match";
import type { Save } from "../snapshot";
import { parseSave } from "./save-format";

/** Where a match has been since it was opened, the lines of play that were undone included. */
export class Lineage {
  private readonly opened: Save;
  /** The moves as they stood at the opening, and at each save. */
  private readonly lines: (readonly string[])[] = [];

  constructor(private readonly match: Match) {
    this.opened = match.toSave();
    this.mark();
  }

  /** Notes where the match is, so that a save made there stays its own after an undo. */
  mark(): void {
    this.lines.push([...this.match.moves]);
  }

  /** Whether a text is a save of a position that this match has been through. */
  includes(text: string): boolean {
    const { match, opened } = this;
    const read = parseSave(text, "", [match.game]);
    if (!read.ok || read.value.seed !== match.seed) return false;
    const { state, origin, moves } = read.value;
    if (isSame(state, opened.state)) return true;
    return (
      isSame([state.settings, origin], [opened.state.settings, opened.origin]) &&
      [match.moves, ...this.lines].some((line) => moves.every((move, i) => move === line[i]))
    );
  }
}

/** Equal once stored, which drops what is undefined. */
function isSame(a: object, b: object): boolean {
  return dequal(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)));
}
