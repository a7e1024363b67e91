import fc from "fast-check";
import { totalTime } from "../../../../web/src/games/frames";
import { framesOf } from "../../../../web/src/games/train/animation";
import { cellForKey } from "../../../../web/src/games/train/keys";
import { bestFold, cellAt, fold, pointAt, waypoints } from "../../../../web/src/games/train/layout";
import { outlookOf } from "../../../../web/src/games/train/outlook";
import { craneOrder, firstPlan, meantCell, reachOf } from "../../../../web/src/games/train/plan";
import { newSession } from "../../../support/matches";

jest.mock("../../../../web/src/shell/preferences", () => ({}));

// One energy is 20 units, as the train holds 20 crates.
const START = {
  ...newSession("train", { lots: 1 }).match.state,
  length: 60,
  lots: [{ position: 12, crates: 7 }],
  chargers: [30],
};
const withEnergy = (energy, more = {}) => ({ ...START, unitsLeft: energy * 20, ...more });

describe("the winding track", () => {
  test("every cell is in the picture, and a tap on it or on what stands there finds it", () => {
    const pixels = fc.integer({ min: 100, max: 2000 });
    fc.assert(
      fc.property(fc.integer({ min: 5, max: 100 }), pixels, pixels, (length, width, height) => {
        const layout = bestFold(length, { width, height });
        const cells = Array.from({ length }, (_, cell) => cell);
        const points = cells.map((cell) => pointAt(layout, cell));
        expect(points.every(({ x, y }) => x < layout.width && y < layout.height)).toBe(true);
        expect(points.map((point) => cellAt(layout, point))).toEqual(cells);
        expect(points.map(({ x, y }) => cellAt(layout, { x: x + 45, y: y - 90 }))).toEqual(cells);
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test("the train never jumps, even in a bend", () => {
    const layout = fold(30, 10);
    const leaps = Array.from({ length: 290 }, (_, i) => {
      const [a, b] = [pointAt(layout, i / 10), pointAt(layout, (i + 1) / 10)];
      return Math.hypot(a.x - b.x, a.y - b.y);
    });
    expect(Math.max(...leaps)).toBeLessThan(30);
  });

  test("a run in straight lines between its waypoints stays on the rails, either way", () => {
    const layout = fold(30, 10);
    const cell = fc.integer({ min: 0, max: 29 });
    fc.assert(
      fc.property(cell, cell, (from, to) => {
        fc.pre(from !== to);
        const way = waypoints(layout, from, to);
        expect([way[0], way.at(-1)]).toEqual([from, to]);
        for (const [i, next] of way.slice(1).entries()) {
          expect(Math.sign(next - way[i])).toBe(Math.sign(to - from));
          const [a, rail, b] = [way[i], (way[i] + next) / 2, next].map((at) => pointAt(layout, at));
          expect(Math.hypot((a.x + b.x) / 2 - rail.x, (a.y + b.y) / 2 - rail.y)).toBeLessThan(5);
        }
      }),
      { seed: 1 },
    );
  });

  test.each([
    ["ArrowRight", 3, 4],
    ["ArrowRight", 13, 12],
    ["ArrowLeft", 0, 0],
    ["ArrowDown", 3, 16],
    ["ArrowUp", 16, 3],
    ["n", 12, 30],
    ["n", 59, 59],
    ["p", 29, 12],
    ["End", 3, 59],
    ["Escape", 40, 0],
    ["h", 3, undefined],
  ])("%s from cell %i chooses %s", (key, from, cell) => {
    expect(cellForKey(key, from, START, fold(60, 10))).toBe(cell);
  });

  test("a finger beside a stop means the stop, unless the train is on it", () => {
    expect(meantCell(START, 1)).toBe(1);
    expect([10, 11, 12, 13, 14].map((cell) => meantCell(START, cell))).toEqual([
      10, 12, 12, 12, 14,
    ]);
  });
});

describe("a plan", () => {
  const going = (state, target, lang: "en" | "fr" = "en") =>
    outlookOf(state, { target, crates: 0 }, lang);

  test("tells its cost, in both languages", () => {
    expect(going(START, 12)).toEqual({
      text: "7 crates. Costs 12; ends on cell 12 with 88 energy.",
      tone: "plain",
    });
    expect(going({ ...START, load: 10 }, 3, "fr").text).toContain("Coût : 4,5");
  });

  test("warns of a breakdown, on the way or with the crane", () => {
    expect(going(withEnergy(10), 12)).toMatchObject({ tone: "bad" });
    expect(going(withEnergy(30), 30)).toMatchObject({ tone: "plain" });
    const onLot = withEnergy(4, { position: 12 });
    expect(outlookOf(onLot, firstPlan(onLot, undefined), "en").tone).toBe("bad");
  });

  test("warns of a stop from which no charging point can be reached", () => {
    expect(going(withEnergy(39, { position: 30 }), 50).tone).toBe("warn");
    expect(going(withEnergy(40, { position: 30 }), 50).tone).toBe("plain");
  });

  test("reaches less far with a load", () => {
    expect(reachOf(withEnergy(20, { position: 25 }))).toEqual([5, 45]);
    expect(reachOf(withEnergy(20, { position: 25, load: 20 }))).toEqual([15, 35]);
  });

  test("starts from all that fits, or from the hint", () => {
    const state = { ...START, position: 12, load: 15 };
    expect(firstPlan(state, undefined)).toEqual({ target: 12, crates: 5 });
    expect(firstPlan(state, { type: "load", crates: 2 })).toEqual({ target: 12, crates: 2 });
    expect(firstPlan(state, { type: "back", cells: 4 }).target).toBe(8);
    expect(craneOrder(state, "load", { target: 12, crates: 9 })).toEqual({
      type: "load",
      crates: 5,
    });
  });
});

describe("the animation", () => {
  test("the battery drains on the way, and fills only at the stop", () => {
    const session = newSession("train", { lots: 1 });
    const [cell] = session.match.state.chargers;
    const frames = framesOf(session.play([{ type: "go", cell }]).played);
    expect(frames.map(({ event, state }) => [event.type, state.unitsLeft / 20])).toEqual([
      ["move", 100 - cell],
      ["recharge", 100],
    ]);
  });

  test("a long line of orders is shown whole in five seconds", () => {
    const session = newSession("train", { lots: 1, energy: 1000, chargers: 0 });
    const frames = framesOf(session.runMoves("f9 b9 ".repeat(20)).played);
    expect(frames).toHaveLength(40);
    expect(totalTime(frames)).toBeCloseTo(5000);
  });
});
