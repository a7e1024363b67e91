import { dungeon, hashSeed, SeededDice } from "../../../../games/library";
import { dealt, eventTypes, loadedDice, play, range, valueOf } from "../../../support/rules";

const BOSS = { ...dealt(dungeon).state, tier: 12, enemyHp: 400 };

// The boss draws the kind of blow (1 to 100), its spread, and for one that lands a stun (1 to 100).
const HIT = [100, 0, 100];
const STUNNING_HIT = [100, 0, 1];
const NO_DODGE = 100;

function turn(change, line: string, ...draws: number[]) {
  return play(dungeon, { ...BOSS, ...change }, line, loadedDice(...draws));
}

describe("the boss", () => {
  test("draws its dodge, its blow, the blow's spread and its stun, in that order", () => {
    const between = jest.fn((_min, max) => max);
    play(dungeon, BOSS, "0", { between });
    expect(between.mock.calls.join(" ")).toBe("1,100 1,100 -20,20 1,100");
  });

  test("dodges on 20 draws out of 100", () => {
    const first = (draw) => turn({}, "0", draw, ...HIT).events[0];
    expect(first(20)).toMatchObject({ type: "dodge", enemyHp: 400 });
    expect(first(21)).toMatchObject({ type: "attack", enemyHp: 300 });
  });

  test("fumbles on 3 draws out of 100 and strikes a critical on 33", () => {
    const blows = range(1, 100).map((draw) => turn({}, "2", draw, 0, 100).events[1]);
    const count = (outcome, damage) => {
      return blows.filter((blow) => blow.outcome === outcome && blow.damage === damage).length;
    };
    expect([count("fumble", 0), count("critical", 140), count("hit", 70)]).toEqual([3, 33, 64]);
  });

  test("varies its blows by up to 20%", () => {
    expect(turn({}, "2", 100, -20, 100).events[1].damage).toBe(56);
    expect(turn({}, "2", 4, 20, 100).events[1].damage).toBe(168);
  });

  test("stuns on 7 draws out of 100, and never with a fumble", () => {
    expect(turn({}, "2", 100, 0, 7, ...HIT).events[1].stun).toBe(true);
    expect(turn({}, "2", 100, 0, 8).events[1].stun).toBe(false);
    expect(turn({}, "2", 1, 0, 1).events[1].stun).toBe(false);
  });

  test("plays the turn lost to a stun by itself, and it counts for Heal's wait", () => {
    const step = turn({ heroHp: 190 }, "1", ...STUNNING_HIT, ...HIT);
    expect(eventTypes(step)).toEqual(["heal", "enemyAttack", "stunned", "enemyAttack"]);
    expect(step.state).toMatchObject({ heroHp: 60, turn: 3, healIn: 2 });
  });

  test("regains 80 HP, up to 400, at the end of every tenth turn", () => {
    const gains = range(1, 30).filter((n) => {
      return turn({ turn: n, enemyHp: 100 }, "2", ...HIT).state.enemyHp === 180;
    });
    expect(gains).toEqual([10, 20, 30]);
    const capped = turn({ turn: 10, enemyHp: 399 }, "2", ...HIT).events.at(-1);
    expect(capped).toMatchObject({ type: "regenerate", gain: 1, enemyHp: 400 });
    expect(eventTypes(turn({ turn: 10 }, "2", ...HIT))).not.toContain("regenerate");
  });

  test("regenerates on a tenth turn that the hero lost to a stun", () => {
    expect(turn({ turn: 9, enemyHp: 100 }, "2", ...STUNNING_HIT, ...HIT).state.enemyHp).toBe(180);
  });

  test("does nothing more once the hero has fallen", () => {
    const step = turn({ turn: 10, heroHp: 1, enemyHp: 100 }, "2", ...STUNNING_HIT);
    expect(eventTypes(step)).toEqual(["support", "enemyAttack", "defeat"]);
    expect(dungeon.score(step.state)).toBe(1100);
  });

  test("falls for 1,200 points, the HP left and 25 for each potion left", () => {
    const inventory = { full: 1, defence: 0, attack: 2, reset: 3, surprise: 1 };
    const step = turn({ enemyHp: 100, heroHp: 42, inventory }, "0", NO_DODGE);
    expect(eventTypes(step)).toEqual(["attack", "victory"]);
    expect([dungeon.status(step.state), dungeon.score(step.state)]).toEqual(["won", 1417]);
  });

  test("keeps to its odds over 20,000 seeded turns", () => {
    const dice = new SeededDice(hashSeed("boss"));
    const attack = { type: "attack" } as const;
    const turns = range(1, 20_000).map(() => valueOf(dungeon.apply(BOSS, attack, dice)).events);
    const blows = turns.map((events) => events[1]);
    const landed = blows.filter((blow) => blow.outcome !== "fumble");
    const percent = (items, holds) => (100 * items.filter(holds).length) / items.length;
    const measured = [
      percent(turns, (events) => events[0].type === "dodge"),
      percent(blows, (blow) => blow.outcome === "critical"),
      percent(blows, (blow) => blow.outcome === "fumble"),
      percent(landed, (blow) => blow.stun),
    ];
    expect(measured.map(Math.round)).toEqual([20, 33, 3, 7]);
  });
});
