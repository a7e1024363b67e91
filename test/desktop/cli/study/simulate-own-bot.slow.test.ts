import { once } from "node:events";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { posixTest, recre, start } from "../../../support/command";
import { describeNeeding, findProgram } from "../../../support/needs";
import { isRunning } from "../../../support/processes";
import { ROOT } from "../../../support/paths";

const NO_FORFEITS = { timeout: 0, exited: 0, flood: 0, refused: 0 };
const badBot = (way) => `"${process.execPath}" "${path.join(__dirname, "bad-bot.mjs")}" ${way}`;

/** The JSON report, with what was said on standard error. */
function report(call: string, bot: string) {
  const { status, out, err } = recre(["simulate", ...call.split(" "), "--json", "--bot", bot]);
  expect(status).toBe(0);
  return { ...JSON.parse(out), stderr: err };
}

/** The cap ends our own bot's games early: they are not what these tests are about. */
function simulate(bot: string, games: number, seconds = 30) {
  return report(`dungeon --games ${games} --seed s --max-turns 15 --bot-timeout ${seconds}`, bot);
}

/** Those of the processes named by the hanging bot that outlive a wait. */
async function survivors(stderr: string) {
  const pids = /pids (\d+) (\d+)/.exec(stderr).slice(1).map(Number);
  for (let tries = 0; tries < 600 && pids.some(isRunning); tries++) await sleep(50);
  return pids.filter(isRunning);
}

describe("a student's bot", () => {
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
    ["only looks at its inventory", badBot("dither"), "refused", /100 lines in a row/],
    ["asks for hints and undo", badBot("cheat"), "refused", /"undo". A bot may only send moves/],
  ])("forfeits when it %s", (_, bot, cause, message) => {
    const result = simulate(bot, 2);
    expect(result).toMatchObject({ meanMoves: 0, forfeits: { ...NO_FORFEITS, [cause]: 2 } });
    expect(result.stderr).toMatch(message);
  });

  posixTest("is stopped after --max-turns turns, however few commands they took", () => {
    const result = report("daleks --games 1 --seed 1 --max-turns 2", "echo hold; sleep 1");
    expect(result).toMatchObject({ capped: 1, forfeits: NO_FORFEITS, ours: { capped: 1 } });
  });

  posixTest("forfeits when it hangs, and is ended with what it started", async () => {
    // The shell has named them long before the time is up, as Node might not on a busy computer.
    const result = simulate("sleep 600 & echo pids $$ $! >&2; wait", 1, 2);
    expect(result.forfeits).toEqual({ ...NO_FORFEITS, timeout: 1 });
    expect(await survivors(result.stderr)).toEqual([]);
  });

  posixTest("is ended by Ctrl-C, which prints no report", async () => {
    const run = start(["simulate", "dungeon", "--bot", badBot("hang"), "--bot-timeout", "50"]);
    await once(run.child.stderr, "data");
    run.child.kill("SIGINT");
    expect(await run.ended).toBe(130);
    expect(run.seen).toEqual({ out: "", err: expect.not.stringContaining("loses") });
    expect(await survivors(run.seen.err)).toEqual([]);
  });
});

const python = findProgram("python3");

describeNeeding(python, "Install Python 3.", "the example bot", () => {
  test("clears a wave of Daleks without a forfeit", () => {
    const bot = `"${python}" "${path.join(ROOT, "examples/bot/mybot.py")}"`;
    const result = report("daleks --games 2 --seed 1 --max-turns 40 --bot-timeout 30", bot);
    expect(result.forfeits).toEqual(NO_FORFEITS);
    expect(result.highest.score).toBeGreaterThanOrEqual(25);
  });
});

test("the move that a bot's file prints after --max-turns is not shown as a message", () => {
  const bot = path.join(ROOT, "examples/bot/mybot.py");
  const call = "simulate daleks --games 1 --seed 1 --max-turns 3 --json --bot".split(" ");
  const { status, out, err } = recre([...call, bot]);
  expect({ status, err }).toEqual({ status: 0, err: "" });
  expect(JSON.parse(out).capped).toBe(1);
});
