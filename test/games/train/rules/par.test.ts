import fc from "fast-check";
import { train } from "../../../../games/library";
import { apply } from "../../../../games/train/rules/orders";
import { findPar } from "../../../../games/train/rules/par";
import { playPlainPlan } from "../../../../games/train/rules/plain-plan";
import { fuzzOptions } from "../../../support/fuzz";
import { dealt, range } from "../../../support/rules";
import { track } from "./track";

/** A track that is only as long as its picture. */
function shortTrack(picture: string, given = {}) {
  return { ...track(picture, given), length: picture.length };
}

/** Tries every order that sets no crate down, through the real rules, cheapest state first. */
function bruteForce(start) {
  const bySpent = [[start]];
  // The most energy with which each point has been reached, at no greater cost.
  const seen = new Map();
  for (let spent = 0; spent < bySpent.length; spent++) {
    for (const state of bySpent[spent] ?? []) {
      if (state.status === "won") return spent;
      const lots = state.lots.map((lot) => `${lot.position}:${lot.crates}`);
      const key = `${state.position} ${state.load} ${lots}`;
      if (state.status === "lost" || seen.get(key) >= state.unitsLeft) continue;
      seen.set(key, state.unitsLeft);
      const crane = state.position === state.length - 1 ? "unload" : "load";
      for (const order of [
        ...range(0, state.length - 1).map((cell) => ({ type: "go", cell }) as const),
        ...range(1, state.settings.capacity).map((crates) => ({ type: crane, crates }) as const),
      ]) {
        const played = apply(state, order);
        if (played.ok) (bySpent[played.value.state.unitsSpent] ??= []).push(played.value.state);
      }
    }
  }
  return null;
}

const smallLayouts = fc
  .record({
    cells: fc.shuffledSubarray([..."123++.."], { minLength: 3, maxLength: 6 }),
    capacity: fc.integer({ min: 1, max: 4 }),
    craneCost: fc.integer({ min: 0, max: 3 }),
    energy: fc.integer({ min: 6, max: 18 }),
  })
  .filter(({ cells }) => /\d/.test(cells.join("")))
  .map(({ cells, ...given }) => shortTrack(`.${cells.join("")}.`, given));

describe("par", () => {
  test("is what brute force finds, on small layouts with little energy", () => {
    const seen = { lost: 0, beatsPlainPlan: 0, savesPlainPlan: 0 };
    const property = fc.property(smallLayouts, (start) => {
      const units = bruteForce(start);
      expect(findPar(start)).toEqual(units === null ? null : { units, proven: true });
      const plain = playPlainPlan(start);
      if (units === null) seen.lost++;
      else if (!plain) seen.savesPlainPlan++;
      else if (units < plain.unitsSpent) seen.beatsPlainPlan++;
    });
    fc.assert(property, fuzzOptions(40));
    expect(Math.min(...Object.values(seen))).toBeGreaterThanOrEqual(3);
  });

  test("may reach the garage with nothing left, and fails with one less", () => {
    // One cell empty, two at double cost, three back, and two uses of the crane.
    const layout = (energy) => shortTrack(".1..", { capacity: 1, craneCost: 1, energy });
    expect(findPar(layout(10))).toEqual({ units: 10, proven: true });
    expect(findPar(layout(9))).toBeNull();
  });

  test("may reach a charging point with nothing left", () => {
    const layout = (energy) => shortTrack(".....+1.", { capacity: 1, craneCost: 0, energy });
    expect(findPar(layout(5))).toEqual({ units: 15, proven: true });
    expect(findPar(layout(4))).toBeNull();
  });

  test("is proven at the default settings, and never above the plain plan", () => {
    for (const seed of range(1, 100)) {
      const { state } = dealt(train, {}, String(seed));
      expect(state.par.proven).toBe(true);
      expect(state.par.units).toBeLessThanOrEqual(playPlainPlan(state).unitsSpent);
    }
  });
});
