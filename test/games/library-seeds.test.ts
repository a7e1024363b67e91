// People share seeds, so what a seed deals is a promise. If a snapshot here changes, mend the code.

import { advance, hashSeed, SeededDice } from "../../games/library";
import { daleks, dungeon, snakes, train } from "../../games/library";
import { shuffled } from "../../common/dice";
import { dealt, distinct, range, valueOf } from "../support/rules";
import { pictureOf } from "./daleks/rules/pictures";

/** The events of a seed's game, as these commands play it. */
function story(game, given, seed: string, lines: string[]) {
  let now = dealt(game, given, seed);
  return lines.flatMap((line) => {
    now = valueOf(advance(game, now, valueOf(game.parseMoves(line))[0]));
    return now.events;
  });
}

describe("a seed", () => {
  test("is any text, and each deals its own game", () => {
    const seeds = ["", " ", "7", "07", "a", "A", "ab", "ba", "é", "🐍", "\0", "x".repeat(999)];
    const fields = seeds.map((seed) => JSON.stringify(dealt(daleks, {}, seed).state));
    expect(new Set(fields).size).toBe(seeds.length);
  });

  test("is the same however a system encodes its accents", () => {
    expect(hashSeed("récré")).toEqual(hashSeed("re\u0301cre\u0301"));
  });

  test("rolls independently of its neighbour", () => {
    const firsts = range(0, 3600).map((n) => new SeededDice(hashSeed(`${n}`)).between(0, 5));
    const pairs = Array(36).fill(0);
    firsts.slice(1).forEach((roll, i) => pairs[6 * firsts[i] + roll]++);
    const chiSquared = pairs.reduce((total, seen) => total + (seen - 100) ** 2 / 100, 0);
    // Fair dice pass 67 about once in a thousand times.
    expect(chiSquared).toBeLessThan(67);
  });

  test("shuffles into every order", () => {
    const dice = new SeededDice(hashSeed("shuffle"));
    const orders = range(1, 100).map(() => Number([...shuffled(dice, 3)].join("")));
    expect(distinct(orders)).toEqual([12, 21, 102, 120, 201, 210]);
  });
});

describe("the same seed deals the same game on any machine", () => {
  test("of Daleks", () => {
    const { state } = dealt(daleks, { width: 12, height: 5 }, "récré");
    expect(pictureOf(state)).toMatchInlineSnapshot(`
     [
       "............",
       "...........@",
       ".DD....D....",
       "............",
       "........D.D.",
     ]
    `);
    const jumps = story(daleks, {}, "7", ["t", "t"]).filter((event) => event.type === "teleport");
    expect(jumps.map(({ to }) => `${to.x},${to.y}`).join(" ")).toMatchInlineSnapshot(`"26,11 6,4"`);
  });

  test("of the train", () => {
    const layout = (given, seed) => {
      const { length, lots, chargers } = dealt(train, given, seed).state;
      const placed = lots.map(({ position, crates }) => `${crates}@${position}`);
      return `${length} cells, lots ${placed.join(" ")}, chargers ${chargers.join(" ")}`;
    };
    expect([layout({}, "7"), layout({ chargers: 1 }, "récré")]).toMatchInlineSnapshot(`
     [
       "86 cells, lots 9@1 7@13 8@26 9@42 4@79, chargers 3 49 56",
       "52 cells, lots 1@4 1@16 4@18 1@31 3@47, chargers 33",
     ]
    `);
  });

  test("of snakes", () => {
    const events = story(snakes, { players: 3 }, "7", Array(20).fill("roll"));
    expect(events.map((event) => event.value).join("")).toMatchInlineSnapshot(
      `"11324431416521234642"`,
    );
    const { jumps } = dealt(snakes).state.settings.board;
    expect(jumps.map(({ from, to }) => `${from}>${to}`).join(" ")).toMatchInlineSnapshot(
      `"2>22 7>27 14>34 19>40 24>4 29>9 30>50 36>56 38>18 46>6 47>67 51>11 58>78 62>42 64>84 71>91 76>63 86>53 94>54 97>77"`,
    );
  });

  test("of the dungeon", () => {
    const events = story(dungeon, {}, "récré", [..."000000", "d surprise"]);
    const blows = events.filter((event) => event.type === "enemyAttack");
    expect(blows.map((blow) => blow.damage).join(" ")).toMatchInlineSnapshot(`"36 41 30"`);
    expect(events.find((event) => event.type === "surprise").outcome).toMatchInlineSnapshot(
      `"cure"`,
    );
  });
});
