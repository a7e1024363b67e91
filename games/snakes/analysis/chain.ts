// Snakes and ladders has no choices, so it can be solved instead of played. A player's tile is a
// Markov chain: where the next turn ends depends on nothing but where this one did.

import { buildBoard, DIE_FACES, followRoll } from "../rules/board";
import type { SnakesSettings } from "../rules/settings";

/** For each tile that a turn can start on, the tile where each roll ends. */
export type Chain = ReadonlyMap<number, readonly number[]>;

/** The moves come from the game's own rule, so the analysis cannot disagree with play. */
export function chainOf({ board: plan, finish }: SnakesSettings): Chain {
  const board = buildBoard(plan);
  const chain = new Map<number, number[]>();
  // A Set's loop also visits what is added on the way.
  const reachable = new Set([0]);
  for (const tile of reachable) {
    if (tile === plan.lastTile) continue;
    const ends = Array.from({ length: DIE_FACES }, (_, face) => {
      return followRoll(board, finish, tile, face + 1).end;
    });
    chain.set(tile, ends);
    for (const end of ends) reachable.add(end);
  }
  return chain;
}
