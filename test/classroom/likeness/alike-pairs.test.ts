import { alikePairs, MAX_PAIRS_WITH_LINES } from "../../../classroom/likeness/alike-pairs";
import { fingerprintOf } from "../../../classroom/likeness/fingerprint";

/** Fragments of 10 nodes, one to a line. */
const fragments = (from: number, count: number) =>
  Array.from({ length: count }, (_, i) => ({ hash: from + i, size: 10, lines: [i] }));

test.each([
  [14, 14, undefined],
  [15, 15, 1],
  [20, 14, undefined],
  [20, 15, 0.75],
  [100, 59, undefined],
  [100, 60, 0.6],
])("of %d fragments, %d in a longer program give %s", (size, shared, likeness) => {
  const programs = [
    { name: "long", fragments: fragments(size - shared, 500) },
    { name: "short", fragments: fragments(0, size) },
  ];
  expect(alikePairs(programs)[0]?.likeness).toBe(likeness);
});

test("what the starter code has of the solution does not count", () => {
  const programs = [{ name: "Ada", fragments: fragments(0, 30) }];
  const [starter, solution] = [20, 40].map((count) => fingerprintOf(fragments(0, count)));
  expect(alikePairs(programs, { solution })).toMatchObject([{ a: "Ada", b: "recre" }]);
  expect(alikePairs(programs, { solution, starter })).toEqual([]);
});

test("only the first pairs carry their lines", () => {
  const pairs = alikePairs(
    [..."abcdefghij"].map((name) => ({ name, fragments: fragments(0, 20) })),
  );
  expect(pairs).toHaveLength(45);
  expect(pairs.filter(({ lines }) => lines)).toEqual(pairs.slice(0, MAX_PAIRS_WITH_LINES));
});
