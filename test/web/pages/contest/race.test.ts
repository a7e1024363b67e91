import { lapsOf, runnersAfter } from "../../../../web/src/pages/contest/race";

const CARDS = [
  { name: "Zoe", scores: [1, 9, 9] },
  { name: "recre", scores: [50, 50, 50] },
  { name: "Ada", scores: [5, 5, 0] },
];
const after = (games) =>
  runnersAfter(CARDS, games).map(({ rank, name, total }) => `${rank} ${name} ${total}`);

test("the race gives nothing away at the start, and ends as the class is ranked", () => {
  expect([0, 1, 2, 3].map(after)).toEqual([
    ["1 Ada 0", "1 Zoe 0"],
    ["1 Ada 5", "2 Zoe 1"],
    ["1 Ada 10", "1 Zoe 10"],
    ["1 Zoe 19", "2 Ada 10"],
  ]);
});

test("a long contest is told in twenty laps, of which the last counts every game", () => {
  expect(lapsOf(3)).toEqual([0, 1, 2, 3]);
  expect(lapsOf(999)).toHaveLength(21);
  expect(lapsOf(999).at(-1)).toBe(999);
});
