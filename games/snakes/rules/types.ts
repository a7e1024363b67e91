import type { Board } from "./board";
import type { CircularList } from "./circular-list";
import type { Player } from "./player";
import type { SnakesConflict, SnakesSettings } from "./settings";

/** A game of snakes and ladders in progress. */
export interface SnakesState {
  readonly settings: SnakesSettings;
  readonly board: Board;
  /** The cursor is on the player whose turn it is; at the end, on the winner. */
  readonly players: CircularList<Player>;
  /** The rolls of all players together. */
  readonly rolls: number;
}

/** What happens in a turn: a roll, a walk, perhaps a jump, perhaps the win. */
export type SnakesEvent = { readonly player: number } & (
  | { readonly type: "roll"; readonly value: number }
  | {
      readonly type: "move" | "bounce" | "stay" | "snake" | "ladder";
      readonly from: number;
      readonly to: number;
    }
  | { readonly type: "win"; readonly turns: number }
);

/** The types of snakes and ladders in the game contract. The only move is to roll. */
export interface Snakes {
  settings: SnakesSettings;
  state: SnakesState;
  move: "roll";
  event: SnakesEvent;
  refusal: never;
  conflict: SnakesConflict;
}
