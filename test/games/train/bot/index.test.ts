import { trainBot } from "../../../../games/train/bot";
import { advance, hashSeed, SeededDice, train } from "../../../../games/library";
import { playPlainPlan } from "../../../../games/train/rules/plain-plan";
import { TRAIN_WORDS } from "../../../../games/train";
import { track } from "../rules/track";
import { dealt, deepFreeze, play, range } from "../../../support/rules";
import { follow, longestHint } from "../../../support/follow";

const followFrom = (state) => follow(train, trainBot, { state, random: hashSeed("unused") });

describe("the train's bot", () => {
  test.each([
    [{}, 40],
    [{ capacity: 6, craneCost: 12 }, 10],
    [{ lots: 2, chargers: 2, anyLayout: true }, 15],
  ])("wins at exactly a proven par with %j", (given, games) => {
    const starts = range(1, games).map((seed) => dealt(train, given, String(seed)).state);
    const proven = starts.filter((start) => start.par?.proven);
    expect(proven.length).toBeGreaterThan(games / 2);
    for (const start of proven) {
      expect(followFrom(start).state).toMatchObject({ status: "won", unitsSpent: start.par.units });
    }
  });

  test("keeps to a par that is only the best found", () => {
    const start = dealt(train, { lots: 16, chargers: 0, capacity: 11, energy: 1_000_000 }).state;
    expect(start.par.proven).toBe(false);
    expect(start.par.units).toBeLessThan(playPlainPlan(start).unitsSpent);
    expect(followFrom(start).state).toMatchObject({ status: "won", unitsSpent: start.par.units });
  });

  test("wins whenever it has a plan, wherever random orders have left the train and crates", () => {
    const dice = new SeededDice(hashSeed("wander"));
    let plans = 0;
    for (const seed of range(1, 12)) {
      let snapshot = dealt(train, {}, String(seed));
      for (let i = 0; i < 12 && snapshot.state.status === "playing"; i++) {
        const { lots, chargers } = snapshot.state;
        const cells = [0, ...chargers, ...lots.map((lot) => lot.position)];
        const orders = [
          { type: "go", cell: cells[dice.between(0, cells.length - 1)] },
          { type: "load" },
          { type: "unload", crates: 2 },
        ] as const;
        const played = advance(train, snapshot, orders[dice.between(0, 2)]);
        if (!played.ok) continue;
        snapshot = played.value;
        const { state, reasons } = followFrom(deepFreeze(snapshot.state));
        if (reasons.length === 0 || reasons[0].code === "noPlan") continue;
        expect(state.status).toBe("won");
        plans++;
      }
    }
    expect(plans).toBeGreaterThan(30);
  });

  test("turns back to recharge when the next charging point is out of reach", () => {
    const start = track(`${".".repeat(5)}+.1${".".repeat(32)}+`, { energy: 45, craneCost: 1 });
    const { state } = play(train, start, "g 7 l g 15 g 6");
    expect(trainBot.advise(state)).toEqual({
      move: { type: "go", cell: 5 },
      reason: { code: "recharge" },
    });
  });

  test("sets down a load that is too heavy to reach a charging point", () => {
    const start = track(`.+........9${".".repeat(29)}+`, { capacity: 9, energy: 50, craneCost: 0 });
    const { state } = play(train, start, "g 1 g 10 g 25 g 10 l");
    const followed = followFrom(state);
    expect(followed.reasons[0].code).toBe("setDown");
    expect(followed.state.status).toBe("won");
  });

  test("says when it finds no plan, and still gives orders that the rules accept", () => {
    const { state, reasons } = followFrom(track(".9", { energy: 30 }));
    expect(new Set(reasons.map(({ code }) => code))).toEqual(new Set(["noPlan"]));
    expect(state.status).toBe("lost");
  });

  test("gives reasons that fit on a line in both languages", () => {
    const codes = `fetch loadAll loadPart carry deliver relay stack recharge goHome setDown noPlan
      cannotWin`.split(/\s+/);
    const reasons = codes.map((code) => ({ code, crates: 882 }));
    expect(longestHint(TRAIN_WORDS, reasons)).toBeLessThanOrEqual(60);
  });
});
