import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import path from "node:path";
import { MAX_NOTES } from "../../../bots/sandbox/program-game";
import { openSandbox } from "../../../desktop/src/study/sandbox-host";
import { DIST } from "../../../scripts/build-cli";
import { javascript, jobOf, python } from "../../support/bots";
import { scratch } from "../../support/command";
import { ROOT } from "../../support/paths";

const sandbox = openSandbox(1, DIST);
afterAll(() => sandbox.close());

const RECRE = "from recre import *";
const QUICK = { seconds: 0.05 };

async function run(program, given = {}, game = "dungeon") {
  const notes = [];
  const result = await sandbox.play(program, jobOf(game, given), { onNote: (n) => notes.push(n) });
  const prints = notes.filter(({ type }) => type === "print").map(({ text }) => text);
  return { ...result, notes, prints };
}

describe("a program", () => {
  test("gives its lines, moves, prints and refusals in order, and then its error", async () => {
    const lines = [RECRE, "for i in range(2):", "  print('é', forward(2))", "load(99)", "1 / 0"];
    const { notes, error, forfeit } = await run(python(...lines), { traces: true }, "train");
    const told = notes.map(({ type, line, text, command }) => [type, line, text ?? command ?? []]);
    const turn = ["line 2", "line 3", "move 3 f 2", "print 3 é True"];
    expect(told.map((note) => note.flat().join(" "))).toEqual([
      "line 1",
      ...turn,
      ...turn,
      "line 2",
      "line 4",
      "refused 4 load 99",
      "line 5",
    ]);
    expect(error).toEqual({ type: "ZeroDivisionError", message: "division by zero", line: 5 });
    expect(forfeit).toMatchObject({ code: "exited", line: 5 });
  });

  test.each([
    [python("x = 1", "if x"), "SyntaxError", 2],
    [python(RECRE, "drink('tea')"), "TypeError", 2],
    [python("def f():", "  f()", "f()"), "RecursionError", 2],
    [python("kept = []", "while True: kept.append(bytes(10**7))"), "MemoryError", 2],
    [javascript("let x = 1;", "if x"), "SyntaxError", 2],
    [javascript('import("recre").then(async ({ drink }) => {', "drink();", "});"), "TypeError", 2],
    [javascript("const f = () =>", "  f() + 1;", "f();"), "InternalError", 2],
    [
      javascript("const kept = [];", "for (;;) kept.push(new ArrayBuffer(1e7));"),
      "InternalError",
      2,
    ],
  ])("%j fails with a %s on line %d", async (program, type, line) => {
    expect((await run(program)).error).toMatchObject({ type, line });
  });

  test.each([
    python(RECRE, "while True:", "  try: attack()", "  except BaseException: pass"),
    python(RECRE, "while playing():", "  print(state()['hero']['healIn'])", "  play('attack')"),
    python("import json", "while json.loads(input())['status'] == 'playing': print(0)"),
    javascript('import { playing, play } from "recre";', 'while (playing()) play("attack");'),
    javascript(
      'const lines = require("readline").createInterface({ input: process.stdin });',
      'lines.on("line", () => setTimeout(() => console.log("%s", "attack"), 9000));',
    ),
    javascript('for await (const _ of process.stdin) process.stdout.write("attack\\n");'),
  ])("%j attacks to the end of the game", async (program) => {
    const result = await run(program, { seed: "1" });
    expect(result).toMatchObject({ end: "lost", score: 500, forfeit: undefined, error: undefined });
  });

  test("is told when its accents were lost to an old code page", async () => {
    const { forfeit } = await run(python(RECRE, "drink('d\ufffdfense')"));
    expect(forfeit).toMatchObject({ line: 2, said: expect.stringContaining("again as UTF-8") });
  });

  test("is stopped on its line when its work is spent, even within Python's own loops", async () => {
    const hangs = python(RECRE, "attack()", "try: sum(range(10**15))", "finally: attack()");
    expect(await run(hangs, QUICK)).toMatchObject({
      turns: 1,
      forfeit: { code: "timeout", line: 3 },
    });
    const backtracks = javascript('require("recre").attack();', '/(a+)+b/.test("a".repeat(99));');
    expect((await run(backtracks, QUICK)).forfeit.code).toBe("timeout");
  });

  test("has its trace and its prints cut, and is stopped if it floods", async () => {
    const loops = python(RECRE, "attack()", "while True:", "  pass");
    const { notes } = await run(loops, { seconds: 0.5, traces: true });
    expect(notes.filter(({ type }) => type === "line")).toHaveLength(MAX_NOTES);
    expect(notes.at(-1)).toEqual({ type: "cut", of: "line" });
    const { forfeit, prints } = await run(python("while True: print('x' * 9999)"));
    expect([forfeit.code, prints[0].length]).toEqual(["flood", 2000]);
  });

  test.each([
    python(
      "import os, random, time",
      "print(random.random(), os.urandom(4), time.time(), {*'abc'})",
    ),
    javascript("console.log(Math.random(), Date.now(), new Date(), performance.now());"),
  ])("%j has chance and time that follow from the seed", async (program) => {
    const [first, again, other] = await Promise.all(
      ["1", "1", "2"].map((seed) => run(program, { seed })),
    );
    expect(first.prints).toHaveLength(1);
    expect(again.prints).toEqual(first.prints);
    expect(other.prints).not.toEqual(first.prints);
  });

  test("can be stopped at any time, and the next one runs", async () => {
    const stopper = new AbortController();
    const program = javascript('console.log("here");', "for (;;);");
    const following = { stop: stopper.signal, onNote: () => stopper.abort("stopped") };
    const job = jobOf("dungeon", { seconds: 3600 });
    const alone = openSandbox(1, DIST);
    await expect(alone.play(program, job, following)).rejects.toBe("stopped");
    expect((await alone.play(javascript('require("recre").attack();'), job)).turns).toBe(1);
    alone.close();
  });
});

describe("the examples", () => {
  const example = (file) => readFileSync(path.join(ROOT, "examples", file), "utf8");

  test.each([
    ["daleks", 25],
    ["train", 800],
    ["dungeon", 1000],
  ])(
    "the starters of %s play alike in both languages, and score at least %d",
    async (game, least) => {
      const given = { seed: "1", maxTurns: game === "daleks" ? 150 : 1000 };
      const py = await run(python(example(`bots/${game}/starter.py`)), given, game);
      const js = await run(javascript(example(`bots/${game}/starter.js`)), given, game);
      expect(py).toMatchObject({ save: js.save, forfeit: undefined, refused: undefined });
      expect(py.score).toBeGreaterThanOrEqual(least);
    },
  );

  test("mybot.py clears a wave, and its move after the last turn is no message", async () => {
    const result = await run(
      python(example("bot/mybot.py")),
      { seed: "1-2", maxTurns: 40 },
      "daleks",
    );
    expect(result).toMatchObject({ end: "capped", prints: [] });
    expect(result.score).toBeGreaterThanOrEqual(25);
  });
});

describe("the walls", () => {
  test("leave no way to a file, a process, a server or the environment", async () => {
    const folder = scratch();
    const [marks, made] = ["marks.txt", "made.txt"].map((name) =>
      JSON.stringify(path.join(folder, name)),
    );
    writeFileSync(JSON.parse(marks), "18/20");
    let visits = 0;
    const server = createServer((socket) => socket.end(`${++visits}`)).listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = server.address() as AddressInfo;

    const tries = [
      python(`print(open(${marks}).read())`),
      python(`open(${marks}, "w")`),
      python("import os", `os.remove(${marks})`),
      python("import os", `print(os.listdir(${JSON.stringify(folder)}))`),
      python("import os", `assert os.system("touch " + repr(${made})) == 0`),
      python("import os", `os.execv("touch", ["touch", ${made}])`),
      python("import _socket", `_socket.socket().connect(("127.0.0.1", ${port}))`),
      python("import os", 'print(os.environ["PATH"])'),
      python("import js"),
      python("import _pyodide_core"),
      javascript(`console.log(require("fs").readFileSync(${marks}));`),
      javascript(
        'import { execFileSync } from "node:child_process";',
        `execFileSync("touch", [${made}]);`,
      ),
      javascript(`fetch("http://127.0.0.1:${port}");`),
      javascript('console.log(console.log.constructor("return process")().env.PATH.length);'),
    ];
    const outcomes = await Promise.all(tries.map((program) => run(program)));
    server.close();
    const failed = outcomes.map(({ error, prints }) => prints.length === 0 && error?.type);
    expect(failed).toEqual([
      ...["FileNotFoundError", "PermissionError", "OSError", "FileNotFoundError"],
      ...["AssertionError", "OSError", "OSError", "KeyError"],
      ...["ModuleNotFoundError", "ModuleNotFoundError"],
      ...["Error", "Error", "ReferenceError", "TypeError"],
    ]);
    expect([visits, readdirSync(folder)]).toEqual([0, ["marks.txt"]]);
    expect(readFileSync(JSON.parse(marks), "utf8")).toBe("18/20");
  });

  test("hide the seed", async () => {
    const reads = python("import json", "print('seed', json.loads(input())['seed'])");
    expect((await run(reads)).prints).toEqual(["seed hidden"]);
  });

  test.each([
    python("import json", "print(hasattr(json, 'note'))", "json.note = 1"),
    javascript("console.log('note' in JSON);", "JSON.note = 1;"),
  ])("let nothing pass from one game of %j to the next", async (program) => {
    await run(program);
    expect((await run(program)).prints).toEqual([expect.stringMatching(/^false$/i)]);
  });
});

describe("a file loaded as a module", () => {
  const { source } = python(
    "def double(n, times=2): return n * times + 1",
    "def both(a, b): print(a); return (double(a), {double(n=b)})",
    "def hangs():",
    "  while True: pass",
    "def many(): return [double(n) for n in range(999)]",
    "while True: print(double(int(input('A number? '))))",
    "print(missing)",
    "def last(): return 'last'",
  );
  const module = { source, seconds: 0.05 };
  const call = (name, ...args) => ({ name, args });

  test("tells its functions, without running its console loop", async () => {
    expect(await sandbox.load(module)).toMatchObject({
      value: {
        functions: ["double", "both", "hangs", "many", "last"],
        passed: [{ type: "NameError", line: 7 }],
      },
    });
    const broken = await sandbox.load({ source: "\ndef f(:", seconds: 1 });
    expect(broken).toMatchObject({ ok: false, error: { type: "SyntaxError", line: 2 } });
  });

  test("has each call fail alone", async () => {
    const calls = [call("hangs"), call("double", null), call("nothing"), call("both", 1, 2)];
    expect(await sandbox.call(module, calls)).toMatchObject([
      { error: { code: "timeout", line: 4 } },
      { error: { code: "error", type: "TypeError", line: 1 } },
      { error: { type: "NameError" } },
      { value: [3, [5]], prints: ["1"] },
    ]);
  });

  test("takes the answers of the functions that are replaced", async () => {
    const double = (n, times) => n.toFixed() * times;
    const calls = [call("both", 1, 2), call("both", "a", 2), call("many")];
    expect(await sandbox.call(module, calls, { replacing: { double } })).toMatchObject([
      { value: [2, [4]], prints: ["1"] },
      { error: { type: "TypeError", line: 2 } },
      { error: { code: "flood" } },
    ]);
  });

  test("is loaded without a statement that hangs", async () => {
    const hangs = { source: "while True: bytes(10**5)\ndef one(): return 1", seconds: 0.05 };
    expect(await sandbox.call(hangs, [call("one")])).toMatchObject([{ value: 1 }]);
  });
});
