import { bag, FLAG, list, table, tuple, whole } from "../../../exercises/functions/shapes";
import { isSame, written } from "../../../exercises/functions/values";

const N = whole(0, 9);
const CELL = tuple(N, N);

test.each([
  [
    "any order in a bag",
    bag(CELL),
    [
      [1, 2],
      [3, 4],
    ],
    [
      [3, 4],
      [1, 2],
    ],
    true,
  ],
  ["a bag that lost a double", bag(N), [1, 1, 2], [1, 2, 2], false],
  ["another order in a list", list(N), [1, 2], [2, 1], false],
  ["a cell's x for its y", bag(CELL), [[1, 2]], [[2, 1]], false],
  ["the drift of floating point", N, 110, 100 * 1.1, true],
  ["a hundredth too much", N, 1.05, 1.06, false],
  ["1 for True", FLAG, true, 1, true],
  ["None for False", FLAG, false, null, false],
  ["0 for None", N, null, 0, false],
  ["a text for a number", N, 3, "3", false],
  ["an entry too many", table(N), { 1: 2 }, { 1: 2, 3: 0 }, false],
])("%s", (_, { form }, expected, got, same) => {
  expect(isSame(expected, got, form)).toBe(same);
});

test("values are written as in Python, whatever their shape", () => {
  const { form } = tuple(bag(CELL), table(N), FLAG);
  expect(written([[[1, 2]], { 3: 4 }, true], form)).toBe("([(1, 2)], {3: 4}, True)");
  expect(written({ hp: null, 1: ["a"] }, form)).toBe('{"1": ["a"], "hp": None}');
});
