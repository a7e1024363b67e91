import fc from "fast-check";
import { cover } from "../../../exercises/showing/cover";

const number = (min, max = min) => ({ type: "number" as const, min, max });
const twice = (things) => [...things, ...things];
const drawings = (count) =>
  Array.from({ length: count }, (_, n) => ({ type: "drawing", leds: n + 1 }));

test("numbers that follow each other are a range, and a few others a set", () => {
  expect(cover([3, 1, 2, 2].map((n) => number(n)))).toEqual([number(1, 3)]);
  expect(cover(twice([100, 5, 20].map((n) => number(n))))).toEqual(
    [5, 20, 100].map((n) => number(n)),
  );
});

test("a wide range is rounded out, as its ends may not have come up", () => {
  expect(cover([2, 40, 41, 99].map((n) => number(n)))).toEqual([number(0, 100)]);
  expect(cover([0.02, 0.4, 0.97].map((n) => number(n)))).toEqual([number(0, 1)]);
});

test("things that were not all seen are known by their kind", () => {
  expect(cover(twice(drawings(20)))).toHaveLength(20);
  expect(cover(twice(drawings(21)))).toEqual([{ type: "anyPicture" }]);
  expect(cover(["AB", "CD"].map((text) => ({ type: "text", text })))).toEqual([
    { type: "anyText" },
  ]);
  expect(cover([number(1), { type: "nothing" }])).toEqual([
    { type: "anything" },
    { type: "nothing" },
  ]);
});

test("every number that was seen is covered", () => {
  const seen = fc.array(fc.integer({ min: -99_999, max: 99_999 }), { minLength: 1 });
  fc.assert(
    fc.property(seen, fc.constantFrom(1, 10, 10_000), (wholes, part) => {
      const numbers = wholes.map((n) => n / part);
      const wants = cover(numbers.map((n) => number(n)));
      return numbers.every((n) =>
        wants.some((want) => "min" in want && want.min <= n && n <= want.max),
      );
    }),
    { seed: 1 },
  );
});
