import { readFileSync } from "node:fs";
import path from "node:path";
import { gameNamed, GAMES } from "../../../../games/catalogue";
import { dailyGame, daysAfter } from "../../../../games/core/daily";
import { progressOf } from "../../../../games/core/levels/progress";
import { nextLevelSettings } from "../../../../games/core/levels/sequel";
import { starsFor } from "../../../../games/core/levels/stars";
import { makeLevel } from "../../../../games/core/levels/text";
import { Match } from "../../../../games/core/match";
import { dealMatch } from "../../../../games/core/opening";
import { rankScores, recordOf, scoreOf } from "../../../../games/core/ranking";
import { parseJournal } from "../../../../games/core/storage/journal-format";
import { makeSave, parseSave } from "../../../../games/core/storage/save-format";
import { parseScores } from "../../../../games/core/storage/score-format";
import { newSession } from "../../../support/matches";
import { problemOf, range, valueOf } from "../../../support/rules";
import { DALEKS, followHints, levelOf, playing, published, TRAIN } from "../../../support/levels";
import { FIXTURES } from "../../../support/paths";

const RULES = GAMES.map(({ rules }) => rules);
const fixture = (name) => readFileSync(path.join(FIXTURES, "levels", name), "utf8");
const reopened = (text) => {
  const save = valueOf(parseSave(text, "a.json", RULES));
  return Match.restore(gameNamed(save.game).rules, save);
};
const scoreAfter = (level, lines, given = {}) =>
  scoreOf(playing("daleks", level, lines, given).match);

describe("a level of Daleks", () => {
  test("is won when the field is clear, and no wave follows", () => {
    const session = playing("daleks", "halfway", ["5", "5"]);
    expect([session.match.status, session.match.score]).toEqual(["playing", 0]);
    expect(session.run("5").played[0].events.map(({ type }) => type)).toEqual(["wait", "crash"]);
    expect([session.match.status, session.match.score]).toEqual(["won", 667]);
    expect(published(session)).toMatchObject({ turns: 3, par: 2, stars: 2, daleks: [], wave: 1 });
  });

  test("counts every turn of a hold", () => {
    expect(published(playing("daleks", "in-a-hurry", ["hold"]))).toMatchObject({
      turns: 6,
      stars: 1,
    });
  });

  test("scores nothing when it is lost", () => {
    expect(scoreAfter("take-cover", Array(5).fill("5"))).toMatchObject({
      status: "lost",
      score: 0,
      tally: { stars: 0 },
    });
  });

  test("refuses a teleport, and says why", () => {
    const { error } = playing("daleks", "1").run("t");
    expect(error).toEqual({
      code: "noLanding",
      message: expect.stringMatching(/level has no teleport/),
    });
  });

  test("lets a cornered Doctor finish under safe moves, as he cannot teleport", () => {
    const session = playing("daleks", "head-start", ["8"], { safeMoves: true });
    expect(followHints(session)[0]).toEqual({ code: "cannotWin" });
    expect(session.match.status).toBe("lost");
  });
});

test.each([
  ["daleks", "head-start", "8"],
  ["train", "first-delivery", "g10 g0"],
])(
  "a hint in %s says when a level can no longer be won, until that is undone",
  (game, level, line) => {
    const session = playing(game, level, [line]);
    expect(session.run("hint").notice).toMatch(/can no longer be won/);
    while (session.match.moves.length > 0) session.run("undo");
    followHints(session);
    expect(scoreOf(session.match)).toMatchObject({ score: 1000, assisted: true });
  },
);

test("help gives a level's idea and its stars, and no variant", () => {
  expect(playing("daleks", "3", [], {}, "fr").about.slice(2)).toEqual([
    expect.stringMatching(/^Niveau 3 : À mi-chemin - Attendre/),
    expect.stringMatching(/sans téléportation. Trois étoiles pour 2 tours, deux jusqu'à 4 tours.$/),
  ]);
});

describe("stars", () => {
  test("are three at par, two for two more turns or a tenth more energy, and else one", () => {
    expect([4, 5, 6, 7, 8].map((turns) => starsFor(DALEKS, 5, turns))).toEqual([3, 3, 2, 2, 1]);
    expect([70, 70.1, 77, 77.1].map((spent) => starsFor(TRAIN, 70, spent))).toEqual([3, 2, 2, 1]);
  });

  test("are the most that were earned, and marked only if they needed help", () => {
    const [two, three] = [scoreAfter("3", ["hold"]), scoreAfter("3", ["2", "5"])];
    const helped = scoreAfter("3", ["hint", "2", "5"]);
    const best = (...scores) => {
      const { stars, assisted } = progressOf(DALEKS, scores)[2];
      return [stars, assisted];
    };
    expect(best()).toEqual([0, false]);
    expect(best(two, helped)).toEqual([3, true]);
    expect(best(helped, three, two)).toEqual([3, false]);
    expect(best(two, { ...three, earned: false })).toEqual([2, false]);
    expect(progressOf(DALEKS, [three]).filter(({ stars }) => stars > 0)).toHaveLength(1);
  });

  test("have a table for each puzzle, whatever its title and its player", () => {
    const retitled = makeLevel(DALEKS, { ...DALEKS.shipped[2], title: { en: "Mine" } });
    const scores = [
      scoreAfter("3", ["hold"]),
      scoreAfter("1", ["hold"]),
      scoreAfter(retitled, ["2", "5"], { name: "Zoé" }),
    ];
    expect(rankScores(scores)).toEqual([[scores[2], scores[0]], [scores[1]]]);
    expect(recordOf(gameNamed("daleks").rules, scores)).toBeUndefined();
  });

  test("are read from a file of scores", () => {
    const scores = valueOf(parseScores(fixture("scores-v1.json"), "scores.json"));
    expect(progressOf(DALEKS, scores)[2]).toMatchObject({ stars: 2, assisted: false });
    expect(progressOf(TRAIN, scores)[0]).toMatchObject({ stars: 3, assisted: true });
  });
});

test("the next level follows a win, with the player's own choices", () => {
  const next = (level, lines, given = {}) => {
    const { game, match } = playing("daleks", level, lines, given);
    return nextLevelSettings(game, match);
  };
  expect(next("1", ["hold"], { name: "Zoé", safeMoves: true })).toEqual({
    level: "take-cover",
    name: "Zoé",
    safeMoves: true,
  });
  expect(next("1", ["5"])).toBeUndefined();
  expect(next(levelOf("D...D", ".....", ".....", "..@.."), ["hold"])).toBeUndefined();
  expect(published(playing("daleks", "20")).level).toMatchObject({
    name: "last-stand",
    next: null,
  });
});

describe("a level's save", () => {
  test.each([
    ["daleks-save-v2.json", { name: "Zoé", turns: 1, par: 3 }],
    ["train-save-v2.json", { load: 5, par: 58, level: { name: "pit-stop" } }],
  ])("%s opens whole, and can be won and undone", (file, state) => {
    const match = reopened(fixture(file));
    expect(match.game.publish(match.state)).toMatchObject(state);
    expect(JSON.parse(makeSave(match.toSave()))).toEqual(JSON.parse(fixture(file)));
    followHints({ game: gameNamed(match.game.name), match });
    expect(match.score).toBe(1000);
    expect(reopened(makeSave(match.toSave())).isWhole).toBe(true);
    while (match.undo() !== undefined);
    expect(match.state).toEqual(match.rewound().state);
  });

  test("can be its journal", () => {
    const { rules } = gameNamed("daleks");
    const save = valueOf(parseJournal(fixture("daleks-journal-v1.json"), "a", rules, undefined));
    expect(rules.publish(save.state)).toMatchObject({ turns: 1, par: 2 });
  });

  test("is version 2, while any other game's stays version 1", () => {
    const versionOf = ({ match }) => JSON.parse(makeSave(match.toSave())).version;
    expect([playing("train", "1"), newSession("train", { name: "Zoé" })].map(versionOf)).toEqual([
      2, 1,
    ]);
  });

  test.each<[string, string, (state) => unknown]>([
    ["daleks", "state.par", (state) => (state.par = 9)],
    ["daleks", "state.par", (state) => delete state.par],
    ["daleks", "state.par", (state) => delete state.settings.level],
    ["daleks", "state.zappers", (state) => (state.zappers = 2)],
    ["daleks", "state.turns", (state) => (state.field.daleks = [])],
    ["daleks", "state.settings", (state) => (state.settings.level = "recre-level version 1")],
    ["daleks", "state.settings", (state) => (state.settings.level = { par: 1 })],
    ["train", "state.par", (state) => (state.par.units *= 2)],
    ["train", "state.settings", (state) => (state.settings.energy = 1000)],
    ["train", "state.settings.level", (state) => (state.chargers = [11])],
  ])("of %s is refused for a false %s (%#)", (game, field, change) => {
    const save = JSON.parse(fixture(`${game}-save-v2.json`));
    change(save.state);
    expect(problemOf(parseSave(JSON.stringify(save), "a", RULES))).toMatchObject({
      code: "impossible",
      field,
    });
  });
});

describe.each(["daleks", "train"])("a name in %s", (game) => {
  test("changes nothing of the deal, and stands beside the score", () => {
    const [plain, named] = [newSession(game), newSession(game, { name: "  Zoé  B " })];
    expect(published(named)).toEqual({ ...published(plain), name: "Zoé B" });
    expect(named.match.toSave().random).toEqual(plain.match.toSave().random);
    expect(scoreOf(named.match)).toMatchObject({ name: "Zoé B" });
    expect(scoreOf(named.match).settings).toEqual(plain.match.state.settings);
    expect(reopened(makeSave(named.match.toSave())).state).toEqual(named.match.state);
  });

  test("leaves no trace when none is given, and has a limit", () => {
    for (const session of [newSession(game), newSession(game, { name: " " })]) {
      expect(session.match.state.settings).not.toHaveProperty("name");
      expect(published(session)).not.toHaveProperty("name");
    }
    expect(problemOf(gameNamed(game).rules.checkSettings({ name: "a".repeat(41) })).setting).toBe(
      "name",
    );
  });
});

describe("the game of the day", () => {
  test("is fixed by the date, and the games take turns", () => {
    const days = range(0, 3).map((i) => dailyGame(GAMES, daysAfter("2028-02-27", i)));
    expect(days.map(({ game, date }) => `${date} ${game.rules.name}`)).toEqual([
      "2028-02-27 train",
      "2028-02-28 daleks",
      "2028-02-29 train",
      "2028-03-01 daleks",
    ]);
    for (const { game, given, date } of days) expect(dealMatch(game, given, date).ok).toBe(true);
  });

  test.each(["", "today", "2027-02-29", "2027-3-1", "2027-03-01T12:00", "1969-12-31"])(
    "does not exist on %j",
    (date) => {
      expect(dailyGame(GAMES, date)).toBeUndefined();
    },
  );
});
