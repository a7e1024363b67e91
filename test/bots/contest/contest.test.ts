import { gameNamed } from "../../../games/catalogue";
import { dealGames } from "../../../bots/contest/games";
import { Scorecard } from "../../../bots/contest/scorecard";
import { contestSeed, gameSeed } from "../../../bots/contest/seeds";
import { standingsOf, studentT } from "../../../bots/contest/standings";
import { contestPage } from "../../../bots/contest/page";
import { contestCsv, replayFiles } from "../../../bots/contest/report";
import { newSession } from "../../support/matches";
import { valueOf } from "../../support/rules";

describe("a contest's seed", () => {
  test("is beyond guessing when none is given, and is kept as it is when it is long", () => {
    const drawn = contestSeed(undefined, []);
    expect(drawn).toEqual({ full: expect.stringMatching(/^[\da-f]{20}$/), isGuessable: false });
    expect(contestSeed(undefined, []).full).not.toBe(drawn.full);
    expect(contestSeed(drawn.full, ["a", "b"])).toEqual(drawn);
  });

  test("when short, cannot be worked out without every student's file", () => {
    const seed = contestSeed("1", ["a = 1\n", "b = 2\n"]);
    expect(seed.isGuessable).toBe(false);
    expect(contestSeed("1", ["b = 2\r\n", "a = 1\r\n"])).toEqual(seed);
    expect(contestSeed("1", ["a = 1\n", "b = 3\n"]).full).not.toBe(seed.full);
    expect(contestSeed("1", ["a = 1\n"]).isGuessable).toBe(true);
  });

  test("deals the same games in every release", () => {
    expect(gameSeed(contestSeed("1", []).full, 1)).toBe("ae44c5f3b89f11545c3b");
  });

  test("gives way to the next where it deals no layout", () => {
    const train = gameNamed("train");
    const settings = valueOf(train.rules.checkSettings({ chargers: 1, energy: 60 }));
    const seeds = valueOf(dealGames(train, settings, "t", 5)).map(({ seed }) => seed);
    expect(new Set(seeds).size).toBe(5);
    expect(seeds).not.toEqual([1, 2, 3, 4, 5].map((n) => gameSeed("t", n)));
  });
});

describe("the standings", () => {
  test("tell neighbours apart by their gaps game by game, not by their errors", () => {
    const [ada, bob, eve, zoe] = standingsOf([
      { name: "eve", scores: [300, 0, 200, 100] },
      { name: "zoe", scores: [0, 300, 100, 200] },
      { name: "bob", scores: [0, 100, 200, 400] },
      { name: "ada", scores: [10, 111, 209, 410] },
    ]);
    expect(ada).toMatchObject({ rank: 1, mean: 185, lead: { mean: 10, isClear: true } });
    expect(ada.lead.standardError).toBeCloseTo(Math.sqrt(2 / 3 / 4));
    expect(bob.standardError).toBeCloseTo(Math.sqrt(87_500 / 3 / 4));
    expect(bob.lead).toMatchObject({ mean: 25, isClear: false });
    expect([eve.card.name, eve.rank, zoe.rank, zoe.lead]).toEqual(["eve", 3, 3, undefined]);
  });

  test("tell nobody apart after one game", () => {
    const [first] = standingsOf([
      { name: "a", scores: [900] },
      { name: "b", scores: [0] },
    ]);
    expect(first).toMatchObject({ standardError: null, lead: { isClear: false } });
  });

  test.each([
    [4, 2.776],
    [10, 2.228],
    [19, 2.093],
    [120, 1.98],
  ])("use the tables' t for %d degrees of freedom", (degrees, t) => {
    expect(studentT(degrees)).toBeCloseTo(t, 2);
  });
});

describe("the report", () => {
  const { game, match } = newSession("daleks");
  function cardOf(name, scores, order = [...scores.keys()]) {
    const card = new Scorecard(name);
    for (const i of order) {
      const forfeit = scores[i] === 0 ? ({ code: "flood" } as const) : undefined;
      card.add(i, {
        end: "lost",
        score: scores[i],
        turns: 1,
        moves: 1,
        forfeit,
        save: match.toSave(),
      });
    }
    return card;
  }

  test("does not depend on the order in which games end", () => {
    const card = cardOf("a", [5, 0, 5, 0], [3, 2, 1, 0]);
    expect(card).toEqual(cardOf("a", [5, 0, 5, 0]));
    expect([card.best.game, card.worst.game, card.firstForfeit.game]).toEqual([0, 1, 1]);
  });

  test("keeps a name as text in the page, the spreadsheet and the files' names", () => {
    const names = ["<img src=x>", "=1+1", "../Ada", "ada", "//"];
    const report = {
      game,
      settings: match.state.settings,
      maxTurns: 9,
      seed: { full: "f", isGuessable: false },
      seeds: ["s"],
      standings: standingsOf(names.map((name, i) => cardOf(name, [9 - i]))),
      leftOut: [],
    };
    expect(contestPage(report, "en")).toContain("&lt;img src=x>");
    expect(contestPage(report, "en")).not.toContain("<img");
    expect(contestCsv(report, "en")).toContain("\r\n2,'=1+1,8,");
    expect(replayFiles(report).map(({ best }) => best.file)).toEqual(
      ["img-src-x", "1-1", "Ada", "ada-2", "bot"].map((stem) => `replays/${stem}-best.json`),
    );
  });
});
