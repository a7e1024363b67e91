import { recre } from "../support/command";

test("in lines, the legend follows the game and is not repeated", () => {
  const { out } = recre("memory --seed 7 --no-art", ["b", "ab", "b"]);
  expect(out).toMatch(/\nD\nD difficulty, S start, X exit\..*\n> b\nS\n> ab\n/);
  expect(out).toMatch(/\n\?\nheart\nYour turn: find picture 1 of 2.*\n> b\ndiamond\n>/);
});
