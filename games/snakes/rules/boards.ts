import type { BoardPlan, Jump } from "./board";

function jumps(destinations: Record<number, number>): Jump[] {
  return Object.entries(destinations).map(([from, to]) => ({ from: Number(from), to }));
}

/** The boards that come with the game. Changing one would change what a seed deals. */
export const BOARDS = {
  // Every jump is nearly upright and none crosses another, so that a terminal can draw them all.
  recre: {
    lastTile: 99,
    jumps: jumps({
      ...{ 2: 22, 7: 27, 14: 34, 19: 40, 30: 50, 36: 56, 47: 67, 58: 78, 64: 84, 71: 91 },
      ...{ 24: 4, 29: 9, 38: 18, 46: 6, 51: 11, 62: 42, 76: 63, 86: 53, 94: 54, 97: 77 },
    }),
  },
  // As published, with tile 0 off the board.
  "milton-bradley": {
    lastTile: 100,
    jumps: jumps({
      ...{ 1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100 },
      ...{ 16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78 },
    }),
  },
} satisfies Record<string, BoardPlan>;
