import fc from "fast-check";
import { gameNamed, GAMES } from "../../../games/catalogue";
import { makeSave } from "../../../games/core/storage/save-format";
import { JOBS } from "../../../web/src/engine/jobs";
import { gameAddress, queryOf, readOptions } from "../../../web/src/play/game-address";
import { makeAddress, parseAddress } from "../../../web/src/shell/address";
import { newSession } from "../../support/matches";

/** The first state of the game at an address, or the message that refuses it. */
function dealt(address, lang: "en" | "fr" = "en") {
  const { name, query } = parseAddress(address);
  const options = readOptions(gameNamed(name), query);
  if (options.ok === false) return options.error.message[lang];
  const deal = JOBS.deal(name, { ...options.value, seed: options.value.seed ?? "1" });
  return deal.ok === false ? deal.error.message[lang] : deal.value.origin.state;
}

test.each([
  ["#/daleks?seed=7&rules=bsd", "daleks", { rules: "bsd" }, "7"],
  ["#/daleks?rules=Risqu%C3%A9&seed=a+b", "daleks", { rules: "risky" }, "a b"],
  ["#/daleks?seed=7&safe-moves", "daleks", { safeMoves: true }, "7"],
  ["#/daleks/?seed=7&safeMoves=false&lang=fr", "daleks", {}, "7"],
  ["#/train?seed=7&move-cost=2&lots=2", "train", { moveCost: 2, lots: 2 }, "7"],
  [
    "#/serpents?seed=7&players=3&board=milton-bradley",
    "snakes",
    { players: 3, board: "milton-bradley" },
    "7",
  ],
  ["#/dungeon?seed=7&name=%3Cb%3EAda", "dungeon", { name: "<b>Ada" }, "7"],
])("%s deals the game of those options", (address, game, given, seed) => {
  expect(dealt(address)).toEqual(newSession(game, given, seed).match.state);
});

test.each([
  ["#/daleks?rule=bsd", /option "rule".*seed, rules, width, height, wave, safe-moves/],
  ["#/daleks?rules=hard", /^Rules: "hard".*classic, risky, scrap, fast, bsd/],
  ["#/daleks?width=2", /from 3 to 1000/],
  ["#/daleks?width=", /from 3 to 1000/],
  ["#/daleks?safe-moves=perhaps", /"perhaps"/],
  ["#/daleks?seed=1&seed=2", /"seed" twice/],
  ["#/daleks?safe-moves=1&safeMoves=0", /twice/],
  ["#/train?lots=90&chargers=90", /cells/],
  ["#/snakes?board=mine.csv", /mine\.csv/],
  ["#/snakes?board=a&file:a=%25", /cut short/],
  ["#/snakes?json:board=%7B%22last", /cut short/],
  ["#/daleks?json:rule=1", /"json:rule"/],
])("%s is refused with its cause, in both languages", (address, cause) => {
  expect(dealt(address)).toMatch(cause);
  expect(dealt(address, "fr")).not.toEqual(dealt(address));
});

test("a board file rides in an address, and the game's own address then needs no file", () => {
  const file = Buffer.from("from,to\n3,17\n18,2\n");
  const state = dealt(makeAddress("snakes", { board: "é &.csv", last: 20 }, { "é &.csv": file }));
  const jumps = [
    { from: 3, to: 17 },
    { from: 18, to: 2 },
  ];
  expect(state).toMatchObject({ settings: { board: { lastTile: 20, jumps } } });
  const snakes = gameNamed("snakes");
  expect(dealt(gameAddress(snakes, queryOf(snakes, state["settings"], "1")))).toEqual(state);
});

test.each([
  ["#/train?energy=1", 'raise "Most energy" or "Charging points"', "augmente « Énergie"],
  ["#/train?lots=90&chargers=90", "Lots and charging points need", "Les lots et les points"],
  [
    "#/train?level=1&energy=5",
    '"Most energy" cannot go with "Play a level"',
    "« Jouer un niveau »",
  ],
  [makeAddress("snakes", { board: "b" }, { b: Buffer.from("3,100\n") }), '" = 100', "» = 100"],
])("%s is refused in the words of the form", (address, en, fr) => {
  expect(dealt(address)).toContain(en);
  expect(dealt(address, "fr")).toContain(fr);
  expect(`${dealt(address)}${dealt(address, "fr")}`).not.toContain("--");
});

test("a picture is no save, while a save in another encoding is told so", () => {
  const codeOf = (bytes) => JOBS.readFile(bytes, "f")["error"].code;
  const save = makeSave(newSession("dungeon", { name: "Zoé" }).match.toSave());
  expect(codeOf(Buffer.from("\x89PNG\r\n\x1a\n\xff\xd8", "latin1"))).toBe("notASave");
  expect(codeOf(Buffer.from(save, "latin1"))).toBe("notUtf8");
});

test("a game's address holds only what is unusual", () => {
  const addressOf = (game, given) => {
    const { match } = newSession(game, given);
    return gameAddress(gameNamed(game), queryOf(gameNamed(game), match.state.settings, "7"));
  };
  for (const { rules } of GAMES) expect(addressOf(rules.name, {})).toBe(`#/${rules.name}?seed=7`);
  expect(addressOf("daleks", { rules: "bsd", name: "Ada" })).toBe("#/daleks?seed=7&rules=bsd");
});

test("any seed, name and file come back from an address as they went in", () => {
  const text = fc.string({ unit: "grapheme" });
  fc.assert(
    fc.property(text, text, fc.uint8Array(), (seed, name, bytes) => {
      const { query } = parseAddress(makeAddress("dungeon", { seed, name }, { f: bytes }));
      expect(readOptions(gameNamed("dungeon"), query)).toEqual({
        ok: true,
        value: { seed, given: { name }, whole: {}, files: { f: bytes } },
      });
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("any address gives a game or a message", () => {
  const key = fc.constantFrom(
    "players",
    "board",
    "last",
    "json:board",
    "json:players",
    "file:a",
    "__proto__",
    "%",
  );
  const value = fc.oneof(fc.string(), fc.json({ maxDepth: 2 }), fc.constantFrom("a", "3", "20"));
  fc.assert(
    fc.property(fc.array(fc.tuple(key, value), { maxLength: 3 }), (pairs) => {
      const result = dealt(`#/snakes?${pairs.map((pair) => pair.join("=")).join("&")}`);
      expect(
        typeof result === "string" ? result.length : result.settings["players"],
      ).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 200 },
  );
});
