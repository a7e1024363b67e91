import { deal, hashSeed, SeededDice, train } from "../../../../games/library";
import { drawLayout } from "../../../../games/train/rules/layout";
import { plainOrder, playPlainPlan } from "../../../../games/train/rules/plain-plan";
import { dealt, distinct, play, problemOf, range, valueOf } from "../../../support/rules";
import { track } from "./track";

/** Raw layouts, before the test that they can be won. */
function layouts(count: number, given = {}) {
  const settings = valueOf(train.checkSettings(given));
  const dice = new SeededDice(hashSeed("layouts"));
  return range(1, count).map(() => drawLayout(settings, dice));
}

const taken = ({ lots, chargers }) => [...lots.map((lot) => lot.position), ...chargers];

describe("a layout", () => {
  const sample = layouts(2000);

  test("has 50 to 100 cells, at random unless set", () => {
    expect(distinct(sample.map((state) => state.length))).toEqual(range(50, 100));
    expect(distinct(layouts(20, { length: 61 }).map((state) => state.length))).toEqual([61]);
  });

  test("has five lots of 1 to 9 crates and three charging points by default", () => {
    const crates = sample.flatMap(({ lots }) => lots.map((lot) => lot.crates));
    expect(distinct(crates)).toEqual(range(1, 9));
    expect(distinct(sample.map(({ lots }) => lots.length))).toEqual([5]);
    expect(distinct(sample.map(({ chargers }) => chargers.length))).toEqual([3]);
  });

  test("puts them on distinct cells, anywhere between the garage and the warehouse", () => {
    const short = layouts(200, { length: 50, lots: 7, chargers: 4 });
    expect(distinct(short.map((state) => distinct(taken(state)).length))).toEqual([11]);
    expect(distinct(short.flatMap(({ chargers }) => chargers))).toEqual(range(1, 48));
    expect(distinct(short.flatMap(taken))).toEqual(range(1, 48));
  });

  test("starts with the train in the garage, empty and fully charged", () => {
    const start = { position: 0, load: 0, delivered: 0, energy: 100, spent: 0 };
    expect(train.publish(dealt(train).state)).toMatchObject(start);
  });

  test("is long enough for its lots and charging points", () => {
    const crowded = layouts(50, { lots: 90, chargers: 6 });
    expect(distinct(crowded.map((state) => state.length))).toEqual([98, 99, 100]);
  });

  test("is refused by name when they cannot fit", () => {
    expect(train.checkSettings({ length: 50, lots: 40, chargers: 8 }).ok).toBe(true);
    expect(problemOf(train.checkSettings({ length: 50, lots: 40, chargers: 9 }))).toEqual({
      code: "trackTooShort",
      settings: ["lots", "chargers"],
      needed: 49,
      cells: 48,
    });
    expect(problemOf(train.checkSettings({ lots: 96 }))).toMatchObject({ needed: 99, cells: 98 });
  });
});

describe("the plain plan", () => {
  test("takes the nearest lot, delivers when full, and stops at every charging point", () => {
    let state = track("G.+4.+.3", { capacity: 5, energy: 1000 });
    const orders = [];
    while (state.status === "playing") {
      orders.push(train.formatMove(plainOrder(state)));
      state = play(train, state, orders.at(-1)).state;
    }
    expect(orders.join(", ")).toBe(
      "g 2, g 3, l, g 5, g 7, l, g 49, u, g 7, l, g 49, u, g 5, g 2, g 0",
    );
  });

  test.each([
    [3, 64],
    [1, 16],
  ])("wins its share of raw layouts: %d charging points, %d%%", (chargers, percent) => {
    const wins = layouts(4000, { chargers }).filter(playPlainPlan).length;
    // Three standard deviations of 4,000 draws, and the rounding of the figure itself.
    expect(Math.abs(wins / 40 - percent)).toBeLessThan(2.5);
  });
});

describe("dealing", () => {
  const deals = (given) => range(1, 12).map((n) => dealt(train, given, `${n}`).state);

  test("draws again until the plain plan wins, and par is no worse than that plan", () => {
    for (const state of deals({ chargers: 1, lots: 2 })) {
      const won = playPlainPlan(state);
      expect(state.par.units).toBeLessThanOrEqual(won.unitsSpent);
      expect(valueOf(train.restore(JSON.parse(JSON.stringify(won))))).toEqual(won);
    }
  });

  test("keeps the first draw with any-layout", () => {
    const settings = valueOf(train.checkSettings({ energy: 10, anyLayout: true }));
    const first = drawLayout(settings, new SeededDice(hashSeed("raw")));
    expect(valueOf(deal(train, settings, "raw")).state).toEqual({ ...first, par: null });
  });

  test("gives up after 1,000 draws and names the setting to change", () => {
    const settings = valueOf(train.checkSettings({ energy: 1 }));
    let lengthsDrawn = 0;
    const between = (min, max) => {
      if (min === 50 && max === 100) lengthsDrawn++;
      return min;
    };
    expect(problemOf(train.start(settings, { between }))).toEqual({
      code: "noWinnableLayout",
      settings: ["energy"],
      draws: 1000,
    });
    expect(lengthsDrawn).toBe(1000);
  });
});
