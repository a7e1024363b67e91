import { once } from "node:events";
import path from "node:path";
import { posixTest, recre, start } from "../../../support/command";
import { isRunning } from "../../../support/processes";
import { until } from "../../../support/until";

const NO_FORFEITS = { timeout: 0, exited: 0, flood: 0, refused: 0 };
const badBot = (way) => `"${process.execPath}" "${path.join(__dirname, "bad-bot.mjs")}" ${way}`;

/** The JSON report, with what was said on standard error. */
function report(call: string, bot: string) {
  const { status, out, err } = recre(["simulate", ...call.split(" "), "--json", "--bot", bot]);
  expect(status).toBe(0);
  return { ...JSON.parse(out), stderr: err };
}

/** The cap ends our own bot's games early: they are not what these tests are about. */
function simulate(bot: string, games: number, seconds = 120) {
  return report(
    `dungeon --games ${games} --seed s --max-turns 15 --jobs 1 --bot-timeout ${seconds}`,
    bot,
  );
}

/** Waits for the end of the two processes that the hanging bot named. */
function ending(stderr: string) {
  const pids = /pids (\d+) (\d+)/.exec(stderr).slice(1).map(Number);
  return until(async () => !pids.some(isRunning), "the end of the bot");
}

describe("a pupil's bot", () => {
  test("is dealt the same games as ours: attacking scores what our attack-only bot does", () => {
    const result = simulate(badBot("attack"), 3);
    expect(result).toMatchObject({ ...result.attackOnly, forfeits: NO_FORFEITS, stderr: "" });
    expect(result.ours.games).toBe(3);
  });

  test("loses only the game in which it crashes, and its last words stay text", () => {
    const result = simulate(badBot("crashOnce"), 3);
    expect(result.forfeits).toEqual({ ...NO_FORFEITS, exited: 1 });
    expect(result).toMatchObject({ games: 3, capped: 0, lowest: { score: 200, seed: "s-2" } });
    expect(result.stderr).toMatch(/^Your bot loses the game of seed s-2: .* 7: \?\[2Jboom\n$/);
  });

  test.each([
    ["cannot start", "no-such-program-for-recre", "exited", /stopped before the end/],
    ["floods", badBot("flood"), "flood", /printed far too much/],
    [
      "asks for hints and undo",
      badBot("cheat"),
      "refused",
      /100 lines in a row[^]*"undo". A bot may only send moves/,
    ],
  ])("forfeits when it %s", (_, bot, cause, message) => {
    const result = simulate(bot, 1);
    expect(result).toMatchObject({ meanMoves: 0, forfeits: { ...NO_FORFEITS, [cause]: 1 } });
    expect(result.stderr).toMatch(message);
  });

  posixTest("is stopped after --max-turns turns, however few commands they took", () => {
    const call = "daleks --games 1 --seed 1 --max-turns 2 --bot-timeout 120";
    const result = report(call, "echo hold; cat > /dev/null");
    expect(result).toMatchObject({ capped: 1, forfeits: NO_FORFEITS, ours: { capped: 1 } });
  });

  posixTest("forfeits when it hangs, and is ended with what it started", async () => {
    // The shell has named them long before the time is up, as Node might not on a busy computer.
    const result = simulate("sleep 600 & echo pids $$ $! >&2; wait", 1, 2);
    expect(result.forfeits).toEqual({ ...NO_FORFEITS, timeout: 1 });
    await ending(result.stderr);
  });

  posixTest("is ended by Ctrl-C, which prints no report", async () => {
    const run = start(["simulate", "dungeon", "--bot", badBot("hang"), "--bot-timeout", "300"]);
    await once(run.child.stderr, "data");
    run.child.kill("SIGINT");
    expect(await run.ended).toBe(130);
    expect(run.seen).toEqual({ out: "", err: expect.not.stringContaining("loses") });
    await ending(run.seen.err);
  });
});
