import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { bundleScript } from "../../../web/build/page-build";
import { javascript, jobOf, python } from "../../support/bots";
import { describeInOtherBrowsers } from "../../support/other-browsers";
import { describeSite } from "../../support/site";

// What the script below gives to a page.
declare const host;
const HOST = 'export { openSandbox } from "./web/src/sandbox";';

let hostScript;
beforeAll(async () => {
  const stdin = { contents: HOST, resolveDir: process.cwd() };
  hostScript = (await bundleScript("", { entryPoints: undefined, stdin, globalName: "host" })).text;
});

// The workshop's tests run Python in these browsers.
describeInOtherBrowsers("the sandbox", (tab) => {
  test("runs JavaScript from a disk", async () => {
    const program = javascript('const { attack } = require("recre");', "for (;;) attack();");
    const given = JSON.stringify([program, jobOf("dungeon", { seed: "1" })]);
    await tab.open("", "disk");
    const score = await tab.evaluate(`(async () => {
      ${hostScript};
      return (await host.openSandbox().play(...${given})).score;
    })()`);
    expect(score).toBe(500);
  });
});

describeSite("the sandbox in a browser", (site) => {
  async function visit() {
    const page = await site.visit("");
    await page.addScriptTag({ content: hostScript });
    return page;
  }

  test("plays, calls and stops", async () => {
    const page = await visit();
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
