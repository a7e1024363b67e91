import path from "node:path";
import { buildSync } from "esbuild";
import { startProcess } from "../../../../desktop/src/cli/marks/check-process";
import { fail, ok } from "../../../../common/result";
import { markAll } from "../../../../classroom/marking/mark-all";
import { scratch } from "../../../support/command";

// Stands in for the marker: the name of a hand-in's file says how to misbehave.
const MARKER = `
import { serveJobs } from "../../../../desktop/src/cli/marks/check-jobs";
let jobs = 0;
serveJobs(__filename, async ({ files }) => {
  const [name] = Object.keys(files);
  const kept = [];
  if (name === "spins") for (;;);
  // To 160 MB, which only the limit that is asked for can stop.
  if (name === "grows") while (kept.length < 200) kept.push(new Array(1e5).fill(0.5));
  // One step that is far past the limit ends the whole process, and not only its thread.
  if (name === "bursts") for (;;) kept.push(new Array(3e7).fill(0.5));
  if (name === "throws" || (name === "touchy" && jobs > 0)) throw new Error("boom");
  if (name === "waits") await new Promise(() => {});
  if (name === "starved") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
  jobs++;
  return { ok: true, value: { judgements: [{ id: "menu", verdict: "pass" }] } };
});`;

const script = path.join(scratch(), "worker.js");
beforeAll(() => {
  const stdin = { contents: MARKER, resolveDir: __dirname };
  buildSync({ stdin, bundle: true, platform: "node", outfile: script });
});

async function mark(
  names,
  {
    processorSeconds = 60,
    threads = 1,
    stopper = new AbortController(),
    onEach = () => undefined,
  } = {},
) {
  const told = {};
  await markAll<string>(names, {
    assignment: { name: "memory" },
    rubric: { outOf: 20, weights: { menu: 1 }, brief: null },
    threads,
    stop: stopper.signal,
    startThread: () => startProcess(script, { processorSeconds, megabytes: 32 }),
    read: async (file) =>
      file === "x.rar" ? fail({ code: "archive", file }) : ok({ [file]: new Uint8Array() }),
    onOutcome: (name, { judgements, trouble }) => {
      told[name] = `${judgements[0].verdict} ${trouble?.en ?? ""}`.trim();
      onEach();
    },
  });
  return told;
}

test("a hand-in that crashes, fills the memory or cannot be read awaits review, and stops no other", async () => {
  expect(
    await mark(["throws", "grows", "bursts", "waits", "x.rar", "a", "b"], { threads: 2 }),
  ).toEqual({
    throws: expect.stringMatching(/^review .*boom/),
    grows: expect.stringMatching(/^review .*too much memory/),
    bursts: expect.stringMatching(/^review .*too much memory/),
    waits: expect.stringMatching(/^review .*did not come to an end/),
    "x.rar": expect.stringMatching(/^review x.rar is not a zip/),
    a: "pass",
    b: "pass",
  });
});

test("one that hangs is stopped, and one that merely gets no processor is not", async () => {
  expect(await mark(["starved", "spins", "a"], { processorSeconds: 0.5 })).toEqual({
    starved: "pass",
    spins: expect.stringMatching(/^review .*did not come to an end/),
    a: "pass",
  });
});

test("what came before in a thread does not count against a hand-in", async () => {
  expect(await mark(["a", "touchy"])).toEqual({ a: "pass", touchy: "pass" });
});

test("stopping ends the threads, and gives no verdict on what was under way", async () => {
  const stopper = new AbortController();
  const onEach = () => void setImmediate(() => stopper.abort());
  expect(await mark(["a", "spins", "b"], { stopper, onEach })).toEqual({ a: "pass" });
});
