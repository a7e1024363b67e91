import { OPEN_LIMITS, openProgram, openProject } from "../../../microbit/open";
import { boot, hexOf, inFolder, project, refusal } from "./support";

const showing = async (files) => (await openProgram(files)).boot().showing;

describe("a compile error names the line that the pupil wrote", () => {
  test.each([
    ["jeu.ts", "let a = 1\n\nbasic.showNumbr(a)\n", 3, "showNumbr"],
    ["main.ts", "\uFEFFlet a = 1\r\nif (a {\r\n}\r\n", 2, "expected"],
    ["main.ts", "\nnamespace basic { export function pause(ms: string) {} }", 2, ""],
    ["main.py.txt", "a = 1\n\nif a == 1\n    basic.show_number(a)\n", 3, ""],
    ["main.py", "def f():\nbasic.show_number(1)\n", 2, ""],
    ["main.py", "a = 1\nb = 'open\nc = 2\n", 2, ""],
    ["main.py", "a = 1\nbasic.show_number(a\n", 2, ""],
    ["main.py", "a = 1\nif a:\n        a = 2\n    a = 3\n", 4, ""],
    ["main.py", "a = 1\na = = 2\n", 2, ""],
    ["main.py", "a = 1\nprint a\n", 2, ""],
    ["main.py", "a = 1\nb = a.toString()\n", 2, "toString"],
    ["main.py", "from microbit import *\nbasic.show_numbr(1)\n", 2, "show_numbr"],
    ["main.ts", "let a = 1\nfunction randint() {}", 2, ""],
    ["main.py", "# One\n\n\ndef f():\n    basic.show_numbr(1)\nf()\n", 5, "show_numbr"],
    ["main.py", "# One\n\n\ndef f():\n    pass\n\n\nbasic.show_leds('x')\n", 8, "image literal"],
  ])("%s: %j", async (file, text, line, words) => {
    const detail = expect.stringContaining(words);
    const refused = await refusal(openProgram({ [file]: text }));
    expect(refused).toMatchObject({ code: "compileError", file, line, detail });
  });

  test("or says that an accent was not saved as UTF-8", async () => {
    const saved = (text: string) => refusal(openProgram({ "a.ts": Buffer.from(text, "latin1") }));
    expect(await saved("// Zoé\nlet durée = 1")).toMatchObject({ reason: "notUtf8", line: 2 });
    expect(await saved("led.plot(1) // Zoé")).toMatchObject({ reason: "compileError" });
  });

  test("in another file of the project", async () => {
    const files = project({ "main.ts": "", "custom.ts": "\nlet a: number = 'b'" });
    expect(await refusal(openProgram(files))).toMatchObject({ file: "custom.ts", line: 2 });
  });

  test("and a program that nests too deeply is one too", async () => {
    const text = `let a = ${"(".repeat(20_000)}1${")".repeat(20_000)}`;
    for (const files of [{ "main.ts": text }, { "main.py": text.slice(4) }]) {
      expect(await refusal(openProgram(files))).toMatchObject({ code: "compileError" });
    }
    expect(await showing({ "main.ts": "basic.showNumber(1)" })).toBe("1");
  });
});

test("an import that MakeCode lets pass does not make MicroPython", async () => {
  const python = "from microbit import *\nimport music\nbasic.show_number(2)\n";
  expect(await showing({ "main.py": python })).toBe("2");
});

test("a project needs no main.ts if it lists other code", async () => {
  expect(await showing(project({ "game.ts": "basic.showNumber(4)" }))).toBe("4");
  expect(await refusal(openProgram(project({})))).toMatchObject({ reason: "missingFile" });
});

test("too much code is refused", async () => {
  const long = { "main.ts": "led.plot(1, 1)\n".repeat(OPEN_LIMITS.codeBytes / 10) };
  expect(await refusal(openProgram(long))).toMatchObject({ code: "tooLarge" });
});

test("each language of a project can be asked for, and its files outlive an error", async () => {
  const files = { "main.ts": "basic.showNumber(1)", "main.py": "basic.show_number(2)" };
  const python = await openProject(project(files, { preferredEditor: "pyprj" }));
  expect((await python.compile()).boot().showing).toBe("2");
  expect((await python.compile("typescript")).boot().showing).toBe("1");
  expect((await python.typescript()).trim()).toBe("basic.showNumber(2)");

  const broken = await openProject({ "main.ts": "basic.show(" });
  expect(await refusal(broken.compile())).toMatchObject({ code: "compileError" });
  expect(await refusal(broken.compile("python"))).toMatchObject({ reason: "missingFile" });
  expect(await broken.typescript()).toBe("basic.show(");
  expect(await broken.blocks()).toEqual({ opens: false, greyLines: [] });
});

test("grey blocks are found in the code that runs, whatever main.blocks says", async () => {
  const blocksOf = async (files) => (await openProject(files)).blocks();
  const stale = { "main.blocks": '<xml><block type="typescript_statement"></block></xml>' };
  const plain = project({ "main.ts": "let a = 1\nbasic.showNumber(a)\n", ...stale });
  expect(await blocksOf(plain)).toEqual({ opens: true, greyLines: [] });
  const grey = "let a = 1\na *= 2\n\nbasic.showNumber(a > 1 ? 2 : 3)\n";
  expect(await blocksOf({ "main.ts": grey })).toEqual({ opens: false, greyLines: [2, 4] });
  const python = "# One\n\n\n\na = 1\na *= 2\n";
  expect(await blocksOf({ "main.py": python })).toEqual({ opens: false, greyLines: [6] });
});

test("an old project gets MakeCode's upgrades, and a new one does not", async () => {
  const old = { "main.ts": "radio.setGroup(1)\nbasic.showNumber(Math.random(0) + 7)" };
  const first = project(old, { dependencies: { microbit: "*", "microbit-led": "*" } });
  expect(await showing(first)).toBe("7");
  expect(await showing({ "a.hex": hexOf(project(old), { header: { eVER: "0.14.1" } }) })).toBe("7");
  expect(await showing(project(old))).toBe("7");
  expect(await showing(project({ "main.ts": "basic.showNumber(Math.random() | 0)" }))).toBe("0");
  const today = project(old, { targetVersions: { target: "9.1.1" }, dependencies: { radio: "*" } });
  expect(await refusal(openProgram(today))).toMatchObject({ code: "compileError", line: 2 });
});

describe("extensions", () => {
  const dependencies = { core: "*", dice: "github:someone/dice#v1" };
  const dice = project({
    "dice.ts": `namespace dice {
      //% block="six" shim=TD_ID
      export function pick(n: number) { return n }
      export function six() { return pick(6) }
    }`,
    "dice.cpp": "#error never compiled",
  });
  const user = (files, config = {}) =>
    project({ "main.ts": "basic.showNumber(dice.six())", ...files }, { dependencies, ...config });

  test("one that comes with the project runs, from TypeScript and from Python", async () => {
    const carried = inFolder("pxt_modules/dice", dice);
    expect(await showing(user(carried))).toBe("6");
    const python = { ...carried, "main.py": "basic.show_number(dice.six() + 1)" };
    expect(await showing(user(python, { preferredEditor: "pyprj" }))).toBe("7");
    const packed = { "_packaged-extensions.json": JSON.stringify({ [dependencies.dice]: dice }) };
    expect(await showing({ "a.hex": hexOf(user(packed)) })).toBe("6");
  });

  test("one that does not is named", async () => {
    expect(await refusal(openProgram(user({})))).toMatchObject({
      code: "missingExtension",
      name: "dice",
    });
    expect(await refusal(boot("let strip = neopixel.create(DigitalPin.P0, 8)"))).toMatchObject({
      code: "missingExtension",
      name: "neopixel",
    });
    const own = boot("let sonar = [1]\nsonar.ping()");
    expect(await refusal(own)).toMatchObject({ code: "compileError" });
  });

  test("every bundled one compiles and starts", async () => {
    const names =
      "radio radio-broadcast microphone servo datalogger flashlog settings audio-samples audio-recording bitmap fonts color devices bluetooth";
    const code = `
      datalogger.log(datalogger.createCV("a", 1))
      servos.P0.setAngle(90)
      radio.sendMessage(1)
      bluetooth.uartWriteLine("up")
      record.startRecording(record.BlockingState.Nonblocking)
      record.playAudio(record.BlockingState.Nonblocking)
      const picture = bitmaps.create(4, 4)
      picture.fill(3)
      basic.showNumber(picture.getPixel(1, 1))`;
    const dependencies = Object.fromEntries(names.split(" ").map((name) => [name, "*"]));
    const board = (await openProgram(project({ "main.ts": code }, { dependencies }))).boot();
    board.advance(3000);
    expect([board.showing, board.pin("P0").servoAngle, board.serial.trim()]).toEqual([
      "3",
      90,
      "up",
    ]);
  });

  test("code on its own gets those that it calls, unless the name is its own", async () => {
    expect((await boot("servos.P1.setAngle(30)")).pin("P1").servoAngle).toBe(30);
    expect((await boot("let settings = [1, 2]\nbasic.showNumber(settings.length)")).showing).toBe(
      "2",
    );
  });
});

test("a program leaves nothing in the compiler for the next", async () => {
  const plain = "basic.showString('A')\nbasic.showNumber([4].length)";
  const before = await boot(plain);
  await boot(`
    declare namespace basic {
      //% interval.defl=1
      function showString(text: string, interval?: number): void
    }
    function mine() { return 1 }
    ${plain}`);
  const after = await boot(plain);
  for (const board of [before, after]) board.advance(2000);
  expect(after.frames).toEqual(before.frames);
  expect(await refusal(boot("mine()"))).toMatchObject({ code: "compileError" });
});
