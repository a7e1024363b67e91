import type { HandInFiles } from "../../../classroom/assignment";
import { open } from "../../../classroom/judges/compiles";
import { judgeFiles } from "../../../classroom/judges/files";
import { FILE_CRITERIA } from "../../../classroom/judges/reason";
import { explainFileReason } from "../../../classroom/judges/words";
import { LANGUAGES } from "../../../common/language";
import { OpenError } from "../../../microbit/open/portable";

const [TS, PY] = ['basic.showString("D")', 'basic.show_string("D")'];
const README = "The menu is a variable that each button changes.";
const project = (preferredEditor = "blocksprj") =>
  JSON.stringify({ name: "jeu", dependencies: { core: "*" }, files: ["main.ts"], preferredEditor });
const blocks = (inside = "") => `<xml><block type="pxt-on-start">${inside}</block></xml>`;

/** The verdicts that are not a pass. */
async function notPassed(files: HandInFiles) {
  const outcomes = [...(await judgeFiles(await open(files), FILE_CRITERIA))];
  for (const [, outcome] of outcomes) {
    for (const lang of LANGUAGES) expect(explainFileReason(outcome, String, lang)).toMatch(/\.$/);
  }
  const others = outcomes.filter(([, { verdict }]) => verdict !== "pass");
  return Object.fromEntries(others.map(([id, { verdict }]) => [id, verdict]));
}

test.each([
  ["all its files", { "main.ts": TS, "main.py": PY, "README.txt": README }, {}],
  ["no Readme and no Python", { "main.ts": TS }, { readme: "fail", python: "fail" }],
  [
    "Python that does not compile",
    { "main.ts": TS, "main.py": "def f()", Readme: README },
    { python: "fail" },
  ],
  [
    "Python that Notepad renamed",
    { "pxt.json": project(), "main.ts": TS, "jeu.py.txt": PY, Readme: README },
    {},
  ],
  ["a Readme in a PDF", { "main.py": PY, "Readme.pdf": "%PDF" }, { readme: "review" }],
  ["no file", {}, { compiles: "fail", blocks: "blocked", readme: "fail", python: "fail" }],
  [
    "two different programs",
    { "a.ts": TS, "b.ts": `${TS}\n${TS}`, Readme: README },
    { compiles: "review", blocks: "blocked", python: "blocked" },
  ],
])("a hand-in with %s", async (_, files, verdicts) => {
  expect(await notPassed(files)).toEqual(verdicts);
});

test.each([
  ["Python", { "pxt.json": project("pyprj"), "main.ts": "\n" }],
  ["TypeScript", { "pxt.json": project("tsprj"), "main.ts": TS }],
])("%s is for review as Blocks only if the project's own Blocks are empty", async (_, some) => {
  const files = { ...some, "main.py": PY, Readme: README };
  expect(await notPassed({ ...files, "main.blocks": blocks() })).toEqual({ blocks: "review" });
  const placed = blocks('<block type="device_print_message"></block>');
  expect(await notPassed({ ...files, "main.blocks": placed })).toEqual({});
});

test.each([
  [new RangeError("too deep"), /own: .*too deep/],
  [new OpenError({ reason: "tooComplex" }), /too intricate/],
])("a judge that meets %s costs its own criterion alone", async (error, reason) => {
  const opened = await open({ "main.py": PY, Readme: README });
  opened.project.blocks = () => Promise.reject(error);
  const outcomes = await judgeFiles(opened, FILE_CRITERIA);
  expect([...outcomes.values()].map(({ verdict }) => verdict).join()).toBe("pass,review,pass,pass");
  expect(explainFileReason(outcomes.get("blocks"), String, "en")).toMatch(reason);
});

test("only the criteria that are asked for are judged", async () => {
  const outcomes = await judgeFiles(await open({ "main.ts": TS }), ["lives", "readme"]);
  expect([...outcomes.keys()]).toEqual(["readme"]);
});

const COUNTER = "let n = 0\ninput.onButtonPressed(Button.A, () => { n++; basic.pause(500) })";
const counter = (body: string) =>
  `total = 0\ndef on_a():\n    global total\n    total += 1\n    ${body}\ninput.on_button_pressed(Button.A, on_a)`;

test.each([
  ["other names", counter("basic.pause(500)"), /is the program that was marked/],
  ["another number", counter("basic.pause(600)"), /lacks 1 statement and adds 1\./],
  ["a statement more", counter("basic.pause(500)\n    led.plot(1, 1)"), /adds 1.*led.plot\(1, 1\)/],
  ["nothing in common", PY, /lacks 4 statements and adds 1\. .* is “let n = 0”/],
])("a main.py with %s, beside a program or in its project", async (_, python, reason) => {
  for (const config of [{}, { "pxt.json": project() }]) {
    const opened = await open({ ...config, "main.ts": COUNTER, "main.py": python });
    const outcome = (await judgeFiles(opened, ["python"])).get("python");
    expect(explainFileReason(outcome, String, "en")).toMatch(reason);
    expect(outcome.verdict).toBe(outcome.reason.code === "python" ? "pass" : "review");
  }
});

test.each([
  ['words = "a b".split(" ")\nwords.unshift(words.pop())', "pass"],
  [
    "def f(n: number):\n    if n > 1:\n        m = 2\n    else:\n        m = 3\n    led.plot(m, m)",
    "pass",
  ],
  ["items = [1, 2]\nitems.append(items.pop(0))", "fail"],
  ["n = 1\nbasic.show_number(1 if n > 0 else 2)", "fail"],
])("as Blocks, the Python %j is a %s", async (python, verdict) => {
  const outcomes = await judgeFiles(await open({ "main.py": python }), ["blocks"]);
  expect(outcomes.get("blocks").verdict).toBe(verdict);
});
