import { gameNamed } from "../../../../games/catalogue";
import { parseLevel } from "../../../../games/core/levels/parse";
import { shippedNamed } from "../../../../games/core/levels/shipped";
import { makeLevel } from "../../../../games/core/levels/text";
import { layoutOf } from "../../../../games/train/levels";
import { playPlainPlan } from "../../../../games/train/rules/plain-plan";
import { valueOf } from "../../../support/rules";
import { DALEKS, followHints, playing, published, TRAIN } from "../../../support/levels";

describe.each([DALEKS, TRAIN])("the levels of $game", (levels) => {
  const { game, shipped } = levels;

  test("are twenty different puzzles, each found by its name and its titles", () => {
    expect(new Set(shipped.map(({ rows }) => rows.join())).size).toBe(20);
    for (const level of shipped) {
      for (const word of [level.name, level.title.en, level.title.fr]) {
        expect(shippedNamed(levels, word)).toBe(level);
      }
    }
  });

  test("are files like any other, with an idea that fits one line", () => {
    for (const { title, idea, numbers, rows } of shipped) {
      const level = { title, idea, numbers, rows };
      expect(valueOf(parseLevel(levels, makeLevel(levels, level)))).toEqual(level);
      expect(Math.max(idea.en.length, idea.fr.length)).toBeLessThan(80);
    }
  });

  test("start with no search", () => {
    const solve = jest.spyOn(levels, "solve");
    for (const { name } of shipped) playing(game, name);
    expect(solve).not.toHaveBeenCalled();
    solve.mockRestore();
  });

  test.each(shipped)("$name: a search proves its par, and the hints win at par", (level) => {
    expect(valueOf(levels.solve(level))).toEqual({ par: level.par, proven: true });
    const session = playing(game, level.name);
    expect(published(session)).toMatchObject({ par: level.par, stars: 0 });
    followHints(session);
    const { turns, spent, stars } = published(session);
    expect([session.match.status, session.match.score]).toEqual(["won", 1000]);
    expect([turns ?? spent, stars]).toEqual([level.par, 3]);
  });
});

describe("the train's course", () => {
  test.each(TRAIN.shipped.slice(10))("$name: the plain plan loses, or is 5% over par", (level) => {
    const spent = (playPlainPlan(layoutOf(level))?.unitsSpent ?? Infinity) / level.numbers.capacity;
    expect(spent).toBeGreaterThanOrEqual(1.05 * level.par);
  });

  // Each of these is the natural way to play for one who has missed the level's idea.
  test.each([
    ["pit-stop", "g4 l g20 u g0", "lost", 0],
    ["which-first", "g13 l g16 u g3 l g16 u g0", "won", 1],
    ["split-a-lot", "g3 l g20 u g7 l g20 u g12 l g20 u g0", "won", 1],
    ["leave-room", "g4 l g9 l g14 u g9 l g14 u g0", "won", 1],
    ["skip-it", "g10 l g12 g20 u g12 g16 l g20 u g12 g0", "won", 1],
    ["turn-back", "g6 g7 l g18", "lost", 0],
    ["pairs", "g3 l g7 l g15 g20 u g15 g7 l g10 l g13 l g15 g20 u g15 g0", "won", 2],
  ])("%s is not won at par by %s", (name, orders, status, stars) => {
    const session = playing("train", name, [orders]);
    expect([session.match.status, published(session).stars]).toEqual([status, stars]);
  });

  test.each(["set-down", "no-return", "pile-up", "marshalling-yard"])(
    "%s sets crates down",
    (name) => {
      expect(followHints(playing("train", name)).map(({ code }) => code)).toContain("stack");
    },
  );
});

test("no level of Daleks draws a random number", () => {
  for (const { name } of gameNamed("daleks").levels.shipped) {
    const session = playing("daleks", name);
    const { random } = session.match.toSave();
    followHints(session);
    expect(session.match.toSave().random).toEqual(random);
  }
});
