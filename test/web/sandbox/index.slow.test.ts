import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import path from "node:path";
import { bundleScript } from "../../../web/build/page-build";
import { javascript, jobOf, python } from "../../support/bots";
import { json, scratch } from "../../support/command";
import { describeInOtherBrowsers } from "../../support/other-browsers";
import { describeSite } from "../../support/site";

// What the script below gives to a page.
declare const host;
const HOST = `
  export { openSandbox } from "./web/src/sandbox";
  export { dealGames } from "./bots/contest/games";
  export { runContest } from "./bots/contest/run";
  export { contestSeed } from "./bots/contest/seeds";
  export { gameNamed } from "./games/catalogue";`;

async function hostScript() {
  const stdin = { contents: HOST, resolveDir: process.cwd() };
  return (await bundleScript("", { entryPoints: undefined, stdin, globalName: "host" })).text;
}

describeInOtherBrowsers("the sandbox", (tab) => {
  test("runs both languages from a disk", async () => {
    const programs = [
      python("from recre import *", "while playing(): attack()"),
      javascript('const { attack } = require("recre");', "for (;;) attack();"),
    ];
    await tab.open("", "disk");
    const scores = await tab.evaluate(`(async () => {
      ${await hostScript()};
      const sandbox = host.openSandbox();
      const play = (program) => sandbox.play(program, ${JSON.stringify(jobOf("dungeon", { seed: "1" }))});
      return (await Promise.all(${JSON.stringify(programs)}.map(play))).map(({ score }) => score);
    })()`);
    expect(scores).toEqual([500, 500]);
  });
});

describeSite("the sandbox in a browser", (site) => {
  async function visit(from = "http") {
    const page = await site.visit("", { from });
    await page.addScriptTag({ content: await hostScript() });
    return page;
  }

  test.each(["http", "disk"])("plays, calls and stops, from %s", async (from) => {
    const page = await visit(from);
    const given = {
      program: python("from recre import *", "print(forward(2))", "oops"),
      job: jobOf("train", { traces: true, seconds: 3600 }),
      source: "def a(n): return 0\ndef b(n): return a(n) + 1\ndef c():\n  while 1: pass\ninput()",
      cached: python("import functools", "f = functools.cache(lambda n: n and f(n - 1))", "f(450)"),
      loops: javascript('console.log("here");', "for (;;);"),
      deep: javascript("const f = () => f() + 1;", "f();"),
    };
    const seen = await page.evaluate(async ({ program, job, source, cached, loops, deep }) => {
      const sandbox = host.openSandbox();
      const notes = [];
      const { error } = await sandbox.play(program, job, { onNote: (note) => notes.push(note) });
      const calls = ["c", "b"].map((name, i) => ({ name, args: [20].slice(0, i) }));
      const replacing = { a: (n) => 2 * n };
      const called = await sandbox.call({ source, seconds: 0.05 }, calls, { replacing });
      const { forfeit } = await sandbox.play(cached, job);
      const stopper = new AbortController();
      const following = { stop: stopper.signal, onNote: () => stopper.abort("stopped") };
      const stopped = await sandbox.play(loops, job, following).catch((reason) => reason);
      const next = await sandbox.play(deep, job);
      sandbox.close();
      return { notes, error, called, status: forfeit.status, stopped, next: next.error };
    }, given);
    expect(seen).toMatchObject({
      notes: [
        { type: "line", line: 1 },
        { type: "line", line: 2 },
        { type: "move", command: "f 2", line: 2 },
        { type: "print", text: "True", line: 2 },
        { type: "line", line: 3 },
      ],
      error: { type: "NameError", line: 3 },
      called: [{ error: { code: "timeout", line: 4 } }, { value: 41 }],
      status: "0",
      stopped: "stopped",
      next: { message: "stack overflow" },
    });
    expect(await page.locator("iframe").count()).toBe(0);
  });

  test("gives a contest the command's scores, for bots that play by chance and by the clock", async () => {
    const bots = {
      "a.py": python(
        "import random, time; from recre import *",
        "while playing():",
        "  ways = safe_directions()",
        "  step(ways[(random.randrange(99) + time.time_ns() // 999) % len(ways)]) if ways else teleport()",
      ),
      "b.js": javascript(
        'import { playing, safeDirections, step, teleport } from "recre";',
        "while (playing()) {",
        "  const ways = safeDirections();",
        "  ways.length ? step(ways[Math.floor(Math.random() * 99 + Date.now()) % ways.length]) : teleport();",
        "}",
      ),
    };
    const home = scratch();
    for (const [name, { source }] of Object.entries(bots))
      writeFileSync(path.join(home, name), source);
    const call = "contest daleks --bot a.py --bot b.js --games 3 --seed 1 --max-turns 60 --jobs 1";
    const [{ settings, ranking }] = json(call, [], home);

    const cards = await (
      await visit()
    ).evaluate(
      async ({ bots, settings }) => {
        const sandbox = host.openSandbox();
        const { full } = host.contestSeed(
          "1",
          Object.values(bots).map(({ source }) => source),
        );
        const deals = host.dealGames(host.gameNamed("daleks"), settings, full, 3).value;
        const entrants = Object.entries({ ...bots, recre: undefined }).map(([file, program]) => {
          return { name: file.split(".")[0], play: sandbox.playerOf(program) };
        });
        const contest = { game: "daleks", deals, maxTurns: 60, seconds: 3, lang: "en" };
        const running = { jobs: 1, stop: new AbortController().signal, onGames() {} };
        return host.runContest(contest, entrants, running);
      },
      { bots, settings },
    );
    for (const { name, scores, turns, forfeits } of cards) {
      const bot = ranking.find((each) => each.name === name);
      expect([bot.scores, bot.meanTurns, forfeits.exited]).toEqual([scores, turns / 3, 0]);
    }
    expect(cards).toHaveLength(3);
  });

  test("runs in a frame with no page, no storage and no network", async () => {
    let visits = 0;
    const server = createServer((socket) => socket.end(`${++visits}`)).listen(0, "127.0.0.1");
    await once(server, "listening");
    const page = await visit();
    await page.evaluate(() => host.openSandbox().prepare("javascript"));
    const outcomes = await page.frames()[1].evaluate(
      async (port) => {
        const tries = [
          () => parent.document,
          () => localStorage,
          () => indexedDB.open("marks"),
          () => fetch(`http://127.0.0.1:${port}`, { mode: "no-cors" }),
        ];
        const outcomes = await Promise.allSettled(tries.map(async (attempt) => attempt()));
        return outcomes.map(({ status }) => status);
      },
      (server.address() as AddressInfo).port,
    );
    server.close();
    expect([outcomes, visits]).toEqual([Array(4).fill("rejected"), 0]);
    expect(site.errors.splice(0).join()).toContain("default-src 'none'");
  });
});
