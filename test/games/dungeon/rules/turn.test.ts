import { dungeon, hashSeed, SeededDice } from "../../../../games/library";
import { dealt, eventTypes, loadedDice, play, range, refusal } from "../../../support/rules";

const START = dealt(dungeon).state;

// A monster's blow draws one number, its spread in percent. These dice make every blow average.
const EVEN = { between: () => 0 };

/** Plays commands against a monster that outlasts them, from the start with some changes. */
function fight(change, ...lines: string[]) {
  return play(dungeon, { ...START, enemyHp: 9000, ...change }, lines, EVEN);
}

/** The damage of each event of one type. */
function damages({ events }, type = "attack"): number[] {
  return events.filter((event) => event.type === type).map((event) => event.damage);
}

describe("the descent", () => {
  test("starts with 200 HP and twelve potions, before the first monster", () => {
    expect(dungeon.publish(dealt(dungeon, { name: "Zoé" }).state)).toMatchObject({
      tier: 1,
      turn: 1,
      hero: { name: "Zoé", hp: 200, maxHp: 200, healIn: 0, damagePercent: 100 },
      enemy: { hp: 120, maxHp: 120, boss: false },
      inventory: { full: 2, defence: 3, attack: 3, reset: 3, surprise: 1 },
    });
    expect(eventTypes(dealt(dungeon))).toEqual(["encounter"]);
  });

  test("has eleven monsters of 120 to 220 HP, then a boss of 400", () => {
    const met = range(1, 11).map((tier) => fight({ tier, enemyHp: 1 }, "0").state.enemyHp);
    expect(met).toEqual([130, 140, 150, 160, 170, 180, 190, 200, 210, 220, 400]);
  });

  test("carries HP and Heal's wait to the next fight, and nothing else", () => {
    const { state } = fight({ heroHp: 150, enemyHp: 160 }, "d attack", "d defence", "2", "1", "0");
    expect(dungeon.publish(state)).toMatchObject({
      tier: 2,
      turn: 1,
      hero: { hp: 174, healIn: 2, damagePercent: 100, attackPotion: false, defencePotion: false },
    });
  });

  test("is lost at 0 HP, with 100 points for each tier cleared", () => {
    const step = fight({ tier: 5, heroHp: 20 }, "0");
    expect(step.events.at(-1)).toMatchObject({ type: "defeat", heroHp: 0 });
    expect([dungeon.status(step.state), dungeon.score(step.state)]).toEqual(["lost", 400]);
    expect(dungeon.tally(step.state)).toEqual({ tier: 5 });
    expect(dungeon.status(fight({ heroHp: 36 }, "0").state)).toBe("playing");
  });
});

test("the descent is never won by attacking alone", () => {
  const dice = new SeededDice(hashSeed("attack"));
  const endings = range(1, 200).map(() => {
    let state = START;
    while (dungeon.status(state) === "playing") state = play(dungeon, state, "0", dice).state;
    return dungeon.status(state);
  });
  expect(endings).not.toContain("won");
});

describe("a turn", () => {
  test("is the hero's action and then the monster's, with both HP totals after each", () => {
    expect(play(dungeon, START, "0", EVEN).events).toMatchObject([
      { type: "attack", damage: 100, heroHp: 200, enemyHp: 20 },
      { type: "enemyAttack", outcome: "hit", damage: 35, stun: false, heroHp: 165, enemyHp: 20 },
    ]);
  });

  test("ends when the monster falls, and the next one appears", () => {
    expect(play(dungeon, START, ["0", "0"], EVEN).events.slice(2)).toMatchObject([
      { type: "attack", tier: 1, enemyHp: 0 },
      { type: "victory", tier: 1, enemyHp: 0 },
      { type: "encounter", tier: 2, heroHp: 165, enemyHp: 130 },
    ]);
  });

  test("costs 28 to 42 HP against a monster, which never regenerates", () => {
    const blow = (end) => play(dungeon, { ...START, turn: 10 }, "0", { between: end });
    expect(blow(Math.min).state).toMatchObject({ heroHp: 172, enemyHp: 20 });
    expect(blow(Math.max).state).toMatchObject({ heroHp: 158, enemyHp: 20 });
  });
});

describe("Heal", () => {
  test("gives 60 HP, up to 200", () => {
    expect(fight({ heroHp: 100 }, "1").events[0]).toMatchObject({ gain: 60, heroHp: 160 });
    expect(fight({ heroHp: 190 }, "1").events[0]).toMatchObject({ gain: 10, heroHp: 200 });
    expect(refusal(dungeon, START, "1")).toEqual({ code: "fullHp" });
  });

  test("is unavailable for the next three turns", () => {
    const waits = range(0, 4).map((turns) => {
      const { state } = fight({ heroHp: 150 }, "1", ...Array(turns).fill("0"));
      return refusal(dungeon, state, "1", EVEN);
    });
    const refusals = [3, 2, 1].map((turns) => ({ code: "healNotReady", turns }));
    expect(waits).toEqual([...refusals, undefined, undefined]);
  });
});

describe("Support", () => {
  test("adds 10% until the fight ends, and can be repeated", () => {
    const step = fight({ heroHp: 900 }, "2", "0", "2", "0", "0", "0");
    expect(damages(step)).toEqual([110, 120, 120, 120]);
    expect(step.events[0]).toMatchObject({ type: "support", percent: 110 });
  });

  test("lasts for the next two turns under the other reading", () => {
    const { settings } = dealt(dungeon, { support: "two-turns" }).state;
    expect(damages(fight({ settings }, "2", "0", "0", "0"))).toEqual([110, 110, 100]);
    expect(damages(fight({ settings }, "2", "2", "0", "0", "0"))).toEqual([120, 110, 100]);
    expect(fight({ settings }, "2", "2", "2").events[4]).toMatchObject({ percent: 120 });
  });

  test("adds up with the attack potion: twice and a potion give 170", () => {
    expect(damages(fight({}, "2", "2", "d attack", "0"))).toEqual([170]);
  });
});

describe("potions", () => {
  test("are listed and drunk without taking the turn", () => {
    const listed = play(dungeon, START, "l");
    expect(listed.state).toBe(START);
    expect(listed.events).toMatchObject([{ type: "inventory", inventory: START.inventory }]);
    const drunk = fight({ healIn: 2 }, "d attack", "d defence");
    expect(eventTypes(drunk)).toEqual(["drink", "drink"]);
    const inventory = { full: 2, defence: 2, attack: 2, reset: 3, surprise: 1 };
    expect(drunk.state).toMatchObject({ turn: 1, healIn: 2, heroHp: 200, inventory });
  });

  test("full restores 200 HP", () => {
    expect(fight({ heroHp: 1 }, "d full").events).toMatchObject([{ potion: "full", heroHp: 200 }]);
  });

  test("defence halves the damage taken for the whole fight", () => {
    expect(damages(fight({}, "d defence", "0", "0", "0"), "enemyAttack")).toEqual([18, 18, 18]);
    const shielded = fight({}, "d defence").state;
    expect(play(dungeon, shielded, "0", loadedDice(-20)).state.heroHp).toBe(186);
  });

  test("attack adds 50% for the whole fight", () => {
    expect(damages(fight({}, "d attack", "0", "0", "0"))).toEqual([150, 150, 150]);
  });

  test("reset makes Heal ready", () => {
    expect(fight({ heroHp: 50 }, "1", "d reset", "1").state.heroHp).toBe(100);
  });

  test.each([
    [0, { heroHp: 10 }, { outcome: "cure" }, { heroHp: 200 }],
    [1, {}, { outcome: "might" }, { effects: { attack: true, defence: true } }],
    [2, {}, { outcome: "blast" }, { enemyHp: 20 }],
    [2, { enemyHp: 20 }, { outcome: "blast", enemyHp: 0 }, { tier: 2, enemyHp: 130 }],
    [3, {}, { outcome: "poison" }, { heroHp: 170 }],
    [3, { heroHp: 30 }, { outcome: "poison" }, { heroHp: 1 }],
  ])("surprise is one of four effects: draw %d with %j", (draw, before, event, after) => {
    const step = play(dungeon, { ...START, ...before }, "d surprise", loadedDice(draw));
    expect(step.events[1]).toMatchObject({ type: "surprise", ...event });
    expect(step.state).toMatchObject({ ...after, inventory: { surprise: 0 } });
  });

  test.each([
    [[], "d full", { code: "fullHp" }],
    [[], "d reset", { code: "healReady" }],
    [["d attack"], "d attack", { code: "alreadyActive", potion: "attack" }],
    [["d defence"], "d defence", { code: "alreadyActive", potion: "defence" }],
    [["d surprise"], "d surprise", { code: "noneLeft", potion: "surprise" }],
  ])("that would do nothing are refused: after %j, %s", (before, line, problem) => {
    expect(refusal(dungeon, fight({}, ...before).state, line)).toEqual(problem);
  });
});
