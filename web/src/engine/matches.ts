// Getting saves and matches from the worker, with no long task on the page.

import type { GameDefinition } from "../../../games/core/definition";
import { Match, type Played } from "../../../games/core/match";
import type { Result } from "../../../common/result";
import type { Save } from "../../../games/core/snapshot";
import { ask } from "./client";
import type { Recipe } from "./jobs";
import type { Refusal } from "./refusal";
import { inSlices } from "./slices";

// As many as a log shows.
const RECENT_MOVES = 60;

/** Reads and checks a save of any game. `file` is only for naming it in a problem. */
export function openSave(
  content: Uint8Array | string,
  file: string,
): Promise<Result<Save, Refusal>> {
  return ask("readFile", content, file);
}

/** The match that a recipe stands for, and its last few moves. */
export async function rebuildMatch(
  { rules }: GameDefinition,
  { seed, origin, isWhole, assisted, moves }: Recipe,
): Promise<{ match: Match; recent: Played[] }> {
  const match = new Match(rules, seed, origin, isWhole);
  match.assisted = assisted;
  const recent: Played[] = [];
  await inSlices(moves, (command, i) => {
    const played = match.play(match.moveOf(command));
    if (played.ok && i >= moves.length - RECENT_MOVES) recent.push(played.value);
  });
  return { match, recent };
}
