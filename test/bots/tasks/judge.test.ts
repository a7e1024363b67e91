import { Referee } from "../../../bots/referee";
import { jobFor, judgeGame, verdictOf } from "../../../bots/tasks/judge";
import { dealTask } from "../../../bots/tasks/task";
import { explainFault, goalLines } from "../../../bots/tasks/words";
import { GAMES_WITH_LEVELS } from "../../../games/catalogue";
import { valueOf } from "../../support/rules";

// Par is 20: eight cells, two of them with a full wagon, and the crane twice.
const LEVEL = "recre-level version 1\ncapacity: 1\nG.1.W";
const AT_PAR = "f2 l f2 u b4";

const taskOf = (more) => ({
  title: {},
  brief: {},
  game: "train",
  games: { levels: [LEVEL] },
  goal: {},
  ...more,
});

function judge(goal, commands, source = "") {
  const set = valueOf(dealTask(taskOf({ goal }), "1"));
  const referee = new Referee(set.game, set.deals[0], jobFor(set, set.deals[0], "en"));
  commands.forEach((command, i) => referee.answer(command, i + 1));
  referee.giveUp({ code: "exited", status: "0", said: "" });
  return { set, ...verdictOf(goal, source, [judgeGame(set, referee.result)]) };
}

test.each([
  [{ wins: true }, [AT_PAR], undefined],
  [{ wins: true }, ["f2 l"], { code: "unfinished" }],
  [{ wins: true }, Array(13).fill("f4 b4"), { code: "lost" }],
  [{ wins: true }, ["l", AT_PAR], undefined],
  [{ wins: true, isStrict: true }, ["l", AT_PAR], { code: "refused", line: 1 }],
  [{ wins: true, percentOverPar: 0 }, [AT_PAR], undefined],
  [{ wins: true, percentOverPar: 10 }, ["f1 b1", AT_PAR], undefined],
  [
    { wins: true, percentOverPar: 9 },
    ["f1 b1", AT_PAR],
    { code: "overPar", cost: 22, limit: 21.8 },
  ],
  [{ mean: 1000 }, [AT_PAR], undefined],
  [{ mean: 1000 }, ["f1 b1", AT_PAR], { code: "lowMean", mean: 909 }],
  [{ mean: 1 }, ["f1"], { code: "lowMean", mean: 0 }],
])("%j after %j", (goal, commands, expected) => {
  const { fault } = judge(goal, commands);
  expect(fault).toEqual(expected && expect.objectContaining(expected));
});

test("instructions are counted without imports, comments and texts, but with semicolons", () => {
  const source =
    'from recre import *\n"""a\nb"""\n# x = 1\n\nprint("a;b = #")\nload(); load(crates=1)';
  expect(judge({ maxInstructions: 3 }, [AT_PAR], source).fault).toBeUndefined();
  expect(judge({ maxInstructions: 2 }, [AT_PAR], source).fault).toEqual({
    code: "tooLong",
    count: 3,
    limit: 2,
  });
  for (const uses of ["variable", "function"] as const) {
    expect(judge({ uses }, [AT_PAR], source).fault).toEqual({ code: "lacks", what: uses });
    expect(judge({ uses }, [AT_PAR], "def f():\n  été, b = 1, 2").fault).toBeUndefined();
  }
});

test("a win has its stars, and a goal and a fault have their words", () => {
  const { set, stars, fault } = judge({ wins: true, percentOverPar: 5 }, ["f1 b1", AT_PAR]);
  expect([stars, goalLines(set, "en")]).toEqual([2, ["Win", "At most 5% over par"]]);
  expect(explainFault(fault, set.game, "fr")).toMatch(/22.*21/);
});

test("all 40 levels can be set, a seed decides dealt games, and a wrong task is refused", () => {
  const dealt = (more, seed = "1") => dealTask(taskOf(more), seed);
  const all = GAMES_WITH_LEVELS.flatMap(
    ({ levels }) =>
      valueOf(
        dealt({ game: levels.game, games: { levels: levels.shipped.map(({ name }) => name) } }),
      ).deals,
  );
  expect(all).toHaveLength(40);
  const [a, again, b] = ["a", "a", "b"].map(
    (seed) => valueOf(dealt({ game: "daleks", games: { count: 2 } }, seed)).deals,
  );
  expect([again, a[0].state.settings]).toEqual([a, expect.objectContaining({ rules: "risky" })]);
  expect(b[0].state).not.toEqual(a[0].state);
  for (const wrong of [
    { game: "chess" },
    { game: "dungeon" },
    { games: { levels: ["nope"] } },
    { games: { count: 0 } },
  ]) {
    expect(dealt(wrong).ok).toBe(false);
  }
});
