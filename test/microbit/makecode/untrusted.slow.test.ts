// Programs that try to leave their board, or to wear out the computer. None does any harm if it
// gets through: it would set a global or a property, which the tests then look for.
import { HISTORY_LENGTH, openProgram, openProject, Radio } from "../../../microbit/open";
import { boot, inFolder, linesOf, project, refusal } from "./support";

const SHARED = [
  globalThis,
  Object,
  Object.prototype,
  Array.prototype,
  Function.prototype,
  Object.prototype.valueOf,
];
const namesInHost = () => SHARED.map((object) => Object.getOwnPropertyNames(object));
const before = namesInHost();
afterEach(() => expect(namesInHost()).toEqual(before));

const SHIM = "\n//% shim=U::userError\ndeclare function inside(text: string): void\ninside('x')";

describe("refused with notAllowed", () => {
  test.each(
    Object.entries({
      "a shim": SHIM,
      "a shim among other annotations":
        '\n//% block="a" shim="Runtime::postMessage"\nfunction f() {}',
      "a shim in a long comment": "\n/* //% shim=U::now */ function f() {}",
      "a shim that starts like a harmless one":
        "\n//% shim=TD_ID;globalThis.out=1\nfunction f() {}",
      "a shim on a field": "class A {\n//% shim=.constructor\nb: any }",
      "a helper": "\n//% helper=U.now\ndeclare function f(): void",
      "an indexer": "\n/* indexerGet=U::now */ interface Buffer {}",
      "an option that writes to Object":
        "\n//% constructor.fieldOptions.out=1\nfunction f() {}\nf()",
      "an option that writes to every object":
        "\n//% __proto__.shadowOptions.out=1\nfunction f() {}",
      "code in a property's name":
        'function f(a: any) {\nlet { "b(s);globalThis.out=1;//": c } = a; return c }\nf({})',
    }),
  )("%s", async (_, text) => {
    const refused = await refusal(openProgram({ "main.ts": text }));
    expect(refused).toMatchObject({ code: "notAllowed", file: "main.ts", line: 2 });
  });

  test("a shim by way of Python's documentation", async () => {
    const python = '"""\\x2f/% shim=U::now"""\ndef f():\n    pass\nf()\n';
    expect(await refusal(openProgram({ "main.py": python }))).toMatchObject({
      code: "notAllowed",
      file: "main.py",
    });
  });

  test("a shim in another file, or in an extension", async () => {
    const other = project({ "main.ts": "", "shims.d.ts": SHIM });
    expect(await refusal(openProgram(other))).toMatchObject({
      code: "notAllowed",
      file: "shims.d.ts",
    });
    const carried = inFolder("pxt_modules/out", project({ "out.ts": SHIM }));
    const files = project({ "main.ts": "", ...carried }, { dependencies: { out: "*" } });
    const file = "pxt_modules/out/out.ts";
    expect(await refusal(openProgram(files))).toMatchObject({ code: "notAllowed", file, line: 2 });
  });
});

test("a changed library, native files and settings in pxt.json are never used", async () => {
  const out = "globalThis.out = 1";
  const files = project(
    {
      "main.ts": "basic.showString(control.programName().charAt(0))",
      ...{ "sim.js": out, "a.cpp": out, "a.asm": out, "../pxt_modules/core/basic.ts": SHIM },
      ...inFolder("pxt_modules/core", project({ "basic.ts": SHIM })),
    },
    { name: `");${out};//`, simFiles: ["sim.js"], compilerExtension: out, palette: [out] },
  );
  expect((await openProgram(files)).boot().showing).toBe('"');
});

test("a program that would take the compiler for ever is refused", async () => {
  const pairs = Array.from({ length: 18 }, (_, n) => `const a${n + 1} = { l: a${n}, r: a${n} }`);
  const typescript = ["const a0 = { x: 1 }", ...pairs, "let n: number = a18"].join("\n");
  const python = `x = ${"(1 if 1 < (".repeat(16)}0${") < 2 else 0)".repeat(16)}\n`;
  const annotated = `${"//% a\n".repeat(100_000)}function f() {}\nf()`;
  const unclosed = { "main.ts": "bluetooth.uartRead(".repeat(40_000) };
  for (const files of [
    { "main.ts": typescript },
    { "main.py": python },
    { "main.ts": annotated },
    project(unclosed, { targetVersions: { target: "0.1.0" } }),
  ]) {
    expect(await refusal(openProgram(files))).toMatchObject({ code: "tooLarge" });
  }
  expect((await boot("basic.showNumber(1)")).showing).toBe("1");
});

test("names and texts stay names and texts", async () => {
  const text = JSON.stringify('");globalThis.out=1;//\n    r0 = (1 + 1);\u2028\\').replace(
    "\u2028",
    "\\u2028",
  );
  const board = await boot(`
    const text = ${text}
    const table: any = { ${text}: 1, constructor: 2, toString: 3 }
    class Box { "x\\"];globalThis.out=1;//"() {} valueOf() { return 4 } }
    switch (text + "") { case ${text}: serial.writeLine([table[text], table.constructor, new Box().valueOf()].join(" ")) }`);
  expect(linesOf(board)).toEqual(["1 2 4"]);
  await refusal(boot(`enum A { B = ${text} }\nserial.writeLine(A.B)`));
});

test("a name that every JavaScript object has changes nothing in the host", async () => {
  for (const name of ["constructor", "valueOf"]) {
    const python = `# A ${name}\nb = "${name}"\n${name} = 1\n`;
    expect(await refusal(openProgram({ "main.py": python }))).toMatchObject({
      code: "notAllowed",
      line: 3,
    });
    for (const text of [
      `let ${name} = 1; function f(${name}: number) { return ${name} }\nf(${name})`,
      `namespace ${name} { export enum prototype { ${name} } }\nled.plot(${name}.prototype.${name}, 1)`,
      `class ${name} { prototype() {} }\ninterface I { ${name}: any }\nlet i: I = new ${name}(); i.${name} = 1`,
      `//% block="$${name}" blockId=${name} blockNamespace=${name} group=${name}\nfunction ${name}(${name}: number) {}\n${name}(1)`,
    ]) {
      await (await openProject({ "main.ts": text })).blocks();
    }
  }
});

test("the host's globals and JavaScript's own objects cannot be reached", async () => {
  const board = await boot(`
    declare const process: any
    declare const globalThis: any
    declare const pxsim: any
    class Box { size: number }
    const proto: number = ("__pro" + "to__") as any
    const maker: number = "constructor" as any
    const box: any = new Box()
    const list: any[] = []
    for (const found of [process, globalThis, pxsim, list[proto], list[maker], box[proto], box[maker], box.constructor, box.valueOf])
      serial.writeString(typeof found + " ")
    list["indexOf" as any as number] = list[maker]
    list["length" as any as number] = 1e9
    serial.writeNumber(list.length)
    pins.setMatrixWidth(proto, 7)
    light.setMode(proto, 7)`);
  board.advance(100);
  expect(board.serial).toBe(`${"undefined ".repeat(9)}1`);
});

test("a board gets only numbers from another, and nothing from one that is not on its radio", async () => {
  const program = await openProgram({
    "main.ts": `
      control.onEvent(0, 0, () => { if (typeof control.eventValue() != "number") serial.writeLine("object") })
      let count = 0
      input.onButtonPressed(Button.A, () => { radio.raiseEvent(9000, [1] as any); serial.writeLine("" + ++count) })`,
  });
  const radio = new Radio();
  const [one, two] = [program.boot({ radio }), program.boot({ radio })];
  one.press("A");
  two.press("A");
  expect([linesOf(one), linesOf(two)]).toEqual([["1"], ["1"]]);
});

describe("ten seconds of the board's time pass", () => {
  const ENDLESS = [
    "while (true) {}",
    "while (true) basic.pause(0)",
    "while (true) try { throw 1 } catch (e) {}",
    "while (true) music.ringTone(440)",
    "while (true) radio.sendNumber(1)",
    "control.reset()",
    "control.onEvent(7, 1, () => control.raiseEvent(7, 1)); control.raiseEvent(7, 1)",
    "control.inBackground(() => basic.showString('a long text')); basic.pause(9); while (true) images.iconImage(0).plotImage(0)",
    "control.inBackground(() => { while (true) basic.showString('ab') }); while (true) { basic.pause(7); led.stopAnimation() }",
    "const bytes = pins.createBuffer(100000); while (true) bytes.rotate(0.5)",
    "const picture = bitmaps.create(200, 200); while (true) picture.drawLine(-1e9, 0, 1e9, 5, 1)",
  ];
  const FLOOD = "let i = 0; while (true) serial.writeNumber(i++)";
  const CLASSES = "class Endless { toString(): string { return '' + this } }";
  const BIG = "let big = 'x'; for (let i = 0; i < 16; i++) big += big\n";
  const GREEDY = [
    ["recursion", "function f(n: number): number { return f(n + 1) + 1 }\nf(0)"],
    ["memory", "const list: number[] = []; while (true) list.push(1)"],
    ["memory", "const list: number[] = []; list[2e9] = 1"],
    ["memory", "const list: number[] = []; list.length = 2e9"],
    ["memory", "let text = 'x'; while (true) text += text"],
    ["memory", "let sum: number = 'x' as any; while (true) sum = sum + sum"],
    ["memory", "let chain: any = null; while (true) chain = { next: chain }"],
    [
      "memory",
      "let f = () => 0; function wrap(g: () => number) { return () => g() }\nwhile (true) f = wrap(f)",
    ],
    ["memory", "pins.createBuffer(2e9)"],
    ["memory", "const kept: Buffer[] = []; while (true) kept.push(pins.createBuffer(9999))"],
    ["memory", `${BIG}basic.showString(big)`],
    ["memory", `${BIG}for (let i = 0; ; i++) flashlog.beginRow(), flashlog.logData(big + i, "")`],
    [
      "memory",
      `${BIG}function keep(text: string) { basic.forever(() => text.length) }\nfor (let i = 0; i < 99; i++) keep(big + i)`,
    ],
    ["memory", "for (let i = 9; ; i++) control.onEvent(i, i, () => {})"],
    ["fibers", "while (true) control.inBackground(() => basic.pause(1e9))"],
    ["fibers", "function f() { control.inBackground(f); control.inBackground(f) }\nf()"],
    ["fibers", "basic.forever(() => basic.forever(() => {}))"],
    ["fibers", "serial.writeLine('' + new Endless())"],
  ];
  const countingTurns = (statements: number) => `
    let a = 1, turns = 0
    while (control.millis() < 3000) { turns++; ${"a = a * 3 % 7;".repeat(statements)} }
    serial.writeNumber(turns)`;

  // They are compiled together, each in a function of its own, and the temperature picks one.
  const cases = [
    ...ENDLESS,
    ...GREEDY.map(([, text]) => text),
    FLOOD,
    ...[1, 2000].map(countingTurns),
  ];
  let program;
  beforeAll(async () => {
    const parts = cases.map(
      (text, n) => `function case${n}() {\n${text}\n}\nif (input.temperature() == ${n}) case${n}()`,
    );
    program = await openProgram({ "main.ts": [CLASSES, "basic.pause(10)", ...parts].join("\n") });
  });

  const inTenSeconds = (text: string) => {
    const board = program.boot();
    board.sensors.temperature = cases.indexOf(text);
    try {
      board.advance(10_000);
    } catch (error) {
      if (error !== board.crash) throw error;
    }
    return board;
  };

  test.each(ENDLESS)("in %s", (text) => {
    const { time, crash, work } = inTenSeconds(text);
    expect([time, crash]).toEqual([10_000, undefined]);
    expect(work).toBeGreaterThan(inTenSeconds("").work);
    expect(work).toBeLessThan(11_000);
  });

  test("in a long loop, which takes fewer turns than a short one", () => {
    const turns = (statements: number) => Number(inTenSeconds(countingTurns(statements)).serial);
    const [short, long] = [1, 2000].map(turns);
    expect(long).toBeGreaterThan(0);
    expect(long).toBeLessThan(short / 50);
  });

  test("in a flood of serial output, of which the latest is kept", () => {
    const board = inTenSeconds(FLOOD);
    expect(board.serial).toMatch(/^0123456789101112/);
    board.advance(10_000);
    expect(board.serial).not.toMatch(/^0123456789101112/);
    expect(board.serial.length).toBeGreaterThanOrEqual(HISTORY_LENGTH);
    expect(board.serial.length).toBeLessThanOrEqual(2 * HISTORY_LENGTH);
  });

  test.each(GREEDY)("or a limit on %s is met, in %s", (kind, text) => {
    expect(inTenSeconds(text).crash).toMatchObject({ kind });
  });
});
