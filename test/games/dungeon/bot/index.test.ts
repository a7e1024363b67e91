import { attackOnlyBot, dungeonBot } from "../../../../games/dungeon/bot";
import { bestAgainstBoss } from "../../../../games/dungeon/bot/boss";
import { dungeon, hashSeed } from "../../../../games/library";
import { DUNGEON_WORDS } from "../../../../games/dungeon";
import { dealt, deepFreeze, range } from "../../../support/rules";
import { follow, longestHint } from "../../../support/follow";

const START = dealt(dungeon).state;
const NO_POTIONS = { full: 0, defence: 0, attack: 0, reset: 0, surprise: 0 };
const BOSS = { ...START, tier: 12, enemyHp: 400 };

function wins(bot, snapshots) {
  const ends = snapshots.map((snapshot) => follow(dungeon, bot, snapshot).state);
  return ends.filter((state) => dungeon.status(state) === "won").length;
}

const games = (count, given = {}) => range(1, count).map((n) => dealt(dungeon, given, `${n}`));

describe("the dungeon's bot", () => {
  test.each(["fight", "two-turns"])("wins nearly every game with --support %s", (support) => {
    expect(wins(dungeonBot, games(15, { support }))).toBeGreaterThanOrEqual(14);
  });

  test("attacking alone wins nothing", () => {
    expect(wins(attackOnlyBot, games(50))).toBe(0);
  });

  test("knows its chance against the boss, as the real rules play it out", () => {
    const effects = { attack: true, defence: true, supports: [] };
    const inventory = { ...NO_POTIONS, surprise: 1 };
    const state = { ...BOSS, heroHp: 110, healIn: 3, turn: 8, effects, inventory };
    const snapshots = range(1, 1500).map((n) => ({ state, random: hashSeed(`${n}`) }));
    const { chance } = bestAgainstBoss(state);
    expect(chance).toBeLessThan(0.8);
    expect(Math.abs(wins(dungeonBot, snapshots) / 1500 - chance)).toBeLessThan(0.035);
  });

  test("finishes a monster instead of drinking, and drinks instead of dying", () => {
    const cornered = { ...START, heroHp: 10, healIn: 3, inventory: { ...NO_POTIONS, full: 1 } };
    expect(dungeonBot.advise({ ...cornered, enemyHp: 20 }).move).toEqual({ type: "attack" });
    expect(dungeonBot.advise(cornered).move).toEqual({ type: "drink", potion: "full" });
  });

  test("plays on from odd positions, with Supports cast or nothing left", () => {
    const effects = { attack: false, defence: false, supports: [1, 2] };
    for (const tier of [1, 11, 12]) {
      for (const [heroHp, inventory] of [
        [1, NO_POTIONS],
        [200, START.inventory],
      ] as const) {
        const state = deepFreeze({ ...START, tier, turn: 3, heroHp, effects, inventory });
        const end = follow(dungeon, dungeonBot, { state, random: hashSeed("odd") }).state;
        if (heroHp > 1) expect(dungeon.status(end)).toBe("won");
      }
    }
  });

  test("gives the same advice with empty caches as with full ones", async () => {
    const state = { ...BOSS, heroHp: 90, inventory: { ...NO_POTIONS, full: 1 } };
    dungeonBot.advise({ ...state, heroHp: 150, healIn: 2 });
    const warm = dungeonBot.advise({ ...state, heroHp: 190 });
    jest.resetModules();
    const fresh = await import("../../../../games/dungeon/bot");
    expect(fresh.dungeonBot.advise({ ...state, heroHp: 190 })).toEqual(warm);
  });

  test("gives reasons that fit on a line in both languages", () => {
    const codes = "strike strikeBoss heal full defence attack reset surprise".split(" ");
    const reasons = codes.map((code) => ({ code, attacks: 4, chance: 0.5 }));
    expect(longestHint(DUNGEON_WORDS, reasons)).toBeLessThanOrEqual(60);
  });
});
