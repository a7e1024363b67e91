import { gameOf } from "../../../bots/playable";
import type { GameJob } from "../../../bots/game-job";
import { playOurs, Referee } from "../../../bots/referee";
import { explainFinding } from "../../../exercises/games/reason-words";
import { pupilsCopy } from "../../../exercises/games/exercise";
import { judgeCheck } from "../../../exercises/games/judge";
import { parseGameExercise } from "../../../exercises/games/read";

/** Judges a player that drives the referee, on an exercise of one check. */
async function judged(
  game,
  check,
  drive: (referee: Referee) => unknown,
  { source = "", copy = (same) => same } = {},
) {
  const read = parseGameExercise(
    `format: recre-exercise\nversion: 1\nkind: game\ngame: ${game}\ntitle: T\nbrief: B\nseed: twenty characters or more\nchecks: [{id: a, ${check}}]`,
  );
  if (read.ok === false) throw new Error(JSON.stringify(read.error));
  const exercise = copy(read.value);
  const seeds: string[] = [];
  const play = async (job: GameJob) => {
    const referee = new Referee(gameOf(exercise), job.dealt, job);
    seeds.push(job.dealt.seed);
    drive(referee);
    return referee.result;
  };
  const finding = await judgeCheck(exercise, exercise.checks[0], { source, play });
  return { ...finding, seeds, why: explainFinding(finding, exercise, "en") };
}

const wasteful = (referee: Referee) => {
  referee.answer("forward 1");
  referee.answer("back 1");
  playOurs(referee);
};

const attacker = (referee: Referee) => {
  while (!referee.isOver) referee.answer("attack");
  return referee.result;
};

test("a win counts only within its share of par", async () => {
  expect((await judged("train", "levels: [1, 2], overPar: 0%", playOurs)).verdict).toBe("pass");
  expect((await judged("train", "levels: [1], overPar: 100%", wasteful)).verdict).toBe("pass");
  const over = await judged("train", "levels: [1, 2], overPar: 0%", wasteful);
  expect(over.verdict).toBe("fail");
  expect(over.why).toMatch(/^Level 1: .*\. It wins for .* The limit is/);
  expect(JSON.parse(over.game).moves.length).toBeGreaterThan(2);
});

test("a win with too many instructions fails, with no game to show", async () => {
  const long = await judged("train", "levels: [1], instructions: 1", playOurs, {
    source: "a()\nb()",
  });
  expect(long).toMatchObject({
    verdict: "fail",
    game: undefined,
    why: "It wins, but with 2 instructions. The limit is 1.",
  });
});

test("a mean passes exactly when it is reached, and a failure shows the worst game", async () => {
  const scores: number[] = [];
  const { reason } = await judged("dungeon", "games: 2, mean: 1", (referee) =>
    scores.push(attacker(referee).score),
  );
  const mean = (scores[0] + scores[1]) / 2;
  expect(reason).toEqual({ code: "played", mean });
  expect((await judged("dungeon", `games: 2, mean: ${mean}`, attacker)).verdict).toBe("pass");
  const short = await judged("dungeon", `games: 2, mean: ${mean + 0.1}`, attacker);
  expect(short.verdict).toBe("fail");
  const { seed } = JSON.parse(short.game);
  expect(seed).toBe(short.seeds[scores.indexOf(Math.min(...scores))]);
  expect(short.why).not.toContain(seed);
});

test("marking deals the same games each time, and none that a pupil practises on", async () => {
  const seedsOf = async (options?) =>
    (await judged("daleks", "games: 20, mean: 9", () => {}, options)).seeds;
  const marking = await seedsOf();
  expect(await seedsOf()).toEqual(marking);
  expect(new Set([...marking, ...(await seedsOf({ copy: pupilsCopy }))]).size).toBe(40);
});

test("three games that run out of time end a check", async () => {
  const hang = (referee: Referee) => referee.giveUp({ code: "timeout", seconds: 3, line: 2 });
  const { seeds, verdict, why } = await judged("daleks", "games: 20, mean: 9", hang);
  expect([seeds.length, verdict]).toEqual([3, "fail"]);
  expect(why).toMatch(/^Game 3 of 20, line 2\. The program goes round/);
});
