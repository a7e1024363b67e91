import { circleOf, type CircularList } from "./circular-list";

/** The most players round one board. */
export const MAX_PLAYERS = 6;

/** A player. Names are 0, 1, 2… in the order of play. */
export interface Player {
  readonly name: number;
  readonly position: number;
}

/** Seats players on tile 0. Throws a RangeError unless `count` is a whole number from 1 to 6. */
export function seatPlayers(count: number): CircularList<Player> {
  if (!Number.isInteger(count) || count < 1 || count > MAX_PLAYERS) {
    throw new RangeError(`players must be a whole number from 1 to ${MAX_PLAYERS}, not ${count}`);
  }
  return circleOf(Array.from({ length: count }, (_, name) => ({ name, position: 0 })));
}
