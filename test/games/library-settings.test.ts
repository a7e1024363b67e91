import { daleks, dungeon, snakes, train } from "../../games/library";
import { problemOf, valueOf } from "../support/rules";

const GAMES = { daleks, dungeon, snakes, train };

describe("settings", () => {
  test("of the train default to costs of 1 and 5, 5 lots, 100 energy and 20 crates", () => {
    expect(valueOf(train.checkSettings({}))).toEqual({
      moveCost: 1,
      craneCost: 5,
      lots: 5,
      chargers: 3,
      energy: 100,
      capacity: 20,
      anyLayout: false,
    });
  });

  test("of the other games have their defaults", () => {
    expect([daleks, snakes, dungeon].map((game) => valueOf(game.checkSettings({})))).toMatchObject([
      { rules: "classic", width: 30, height: 20, wave: 1, safeMoves: false },
      { players: 2, finish: "bounce" },
      { name: "Camille", support: "fight" },
    ]);
  });

  test.each([
    ["daleks", "width", 3, 1000],
    ["daleks", "height", 3, 1000],
    ["daleks", "wave", 1, 200_000],
    ["train", "length", 50, 100],
    ["train", "moveCost", 1, 1000],
    ["train", "craneCost", 0, 1000],
    ["train", "lots", 1, 98],
    ["train", "chargers", 0, 97],
    ["train", "energy", 1, 1_000_000],
    ["train", "capacity", 1, 1000],
    ["snakes", "players", 1, 6],
  ])("keep to their range: %s %s from %d to %d", (name, setting, min, max) => {
    const check = (n) => GAMES[name].checkSettings({ lots: 1, chargers: 0, [setting]: n });
    for (const n of [min, max]) expect(valueOf(check(` ${n} `))[setting]).toBe(n);
    for (const n of [min - 1, max + 1]) {
      const problem = { code: "badSetting", setting, given: `${n}`, field: { min, max } };
      expect(problemOf(check(n))).toMatchObject(problem);
    }
  });

  test.each(["", "1e1", "0x10", "5.5", "ten", 5.5, NaN, true])("take %p for no number", (width) => {
    const problem = problemOf(daleks.checkSettings({ width }));
    expect(problem).toMatchObject({ setting: "width", given: String(width) });
  });

  test("take a choice in either language", () => {
    expect(valueOf(daleks.checkSettings({ rules: " Risqué" })).rules).toBe("risky");
    expect(valueOf(snakes.checkSettings({ finish: "MIROIR" })).finish).toBe("mirror");
    expect(valueOf(dungeon.checkSettings({ support: "deux-tours" })).support).toBe("two-turns");
  });

  test.each([
    ["daleks", "rules", "easy"],
    ["daleks", "rules", 1],
    ["daleks", "safeMoves", "false"],
    ["dungeon", "name", 7],
    ["dungeon", "name", "x".repeat(41)],
  ])("refuse a value of the wrong kind: %s %s %p", (name, setting, value) => {
    expect(problemOf(GAMES[name].checkSettings({ [setting]: value }))).toMatchObject({ setting });
  });

  test.each([
    ["  Jeanne \t d'Arc\r", "Jeanne d'Arc"],
    ["a \x1b\x9b\u202e\ud800 b", "a b"],
    ["Zoe\u0301", "Zoé"],
    [" \x07", "Camille"],
    ["🐉".repeat(40), "🐉".repeat(40)],
  ])("keep only what is printable of a hero's name: %#", (name, kept) => {
    expect(valueOf(dungeon.checkSettings({ name })).name).toBe(kept);
  });
});
