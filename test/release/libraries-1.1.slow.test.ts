// The names that the manual of release 1.1 shows in the three libraries, and its examples as they
// were. Whatever else the libraries export may change.

import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { copyOf, published, ROOT } from "./records";

const rules = published("recre/rules");
const mock = published("recre/board");
const makecode = published("recre/makecode");

jest.setTimeout(300_000);

describe("the examples", () => {
  /** Runs Node among the examples, where Récré is installed. */
  function node(...args) {
    const cwd = copyOf("release-1.1/files/examples");
    writeFileSync(path.join(cwd, "package.json"), '{ "jest": { "transform": {} } }');
    mkdirSync(path.join(cwd, "node_modules"));
    symlinkSync(ROOT, path.join(cwd, "node_modules/recre"), "junction");
    const run = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
    expect(run).toMatchObject({ status: 0 });
    return run.stdout;
  }

  test("play.mjs plays the same game", () => {
    expect(node("library/play.mjs")).toBe("lost after 751 turns, with 1850 credits\n");
  });

  test("the jest tests pass", () => {
    const report = JSON.parse(node(require.resolve("jest/bin/jest"), "--json", "--runInBand"));
    expect(report).toMatchObject({ numPassedTests: 6, numFailedTests: 0 });
  });
});

describe("recre/rules", () => {
  test.each(["daleks", "train", "snakes", "dungeon"])("deals %s", (name) => {
    const game = rules[name];
    const dealt = rules.deal(game, game.checkSettings({}).value, "7");
    expect(game.status(dealt.value.state)).toBe("playing");
  });

  test("takes a level by its name or its text", () => {
    expect(rules.daleks.checkSettings({ level: "take-cover" }).ok).toBe(true);
    expect(rules.train.checkSettings({ level: "recre-level version 1\nG.3.W" }).ok).toBe(true);
    const refusal = { ok: false, error: { code: expect.any(String) } };
    expect(rules.train.checkSettings({ level: "take-cover" })).toMatchObject(refusal);
  });

  test("seats 1 to 6 players", () => {
    expect(() => rules.seatPlayers(6)).not.toThrow();
    expect(() => rules.seatPlayers(7)).toThrow(RangeError);
  });
});

const FOR_BOTH_BOARDS = `
  input.onButtonPressed(Button.A, () => basic.showIcon(IconNames.Happy))
  input.onButtonPressed(Button.B, () => {
    music.playTone(440, 100)
    console.log("rung")
    basic.showString([input.temperature(), input.lightLevel(), input.soundLevel(),
      input.compassHeading(), input.acceleration(Dimension.X)].join(" "))
  })
  input.onButtonPressed(Button.AB, () => basic.showString("Hello"))
  input.onGesture(Gesture.Shake, () => basic.showString("" + randint(100, 999)))
  basic.showIcon(IconNames.Heart)`;
const HEART = ".#.#.\n#####\n#####\n.###.\n..#..";

async function mockBooter(source) {
  const compiled = mock.compileProgram(source);
  return (options) => new mock.VirtualBoard(compiled, options);
}

async function makecodeBooter(source) {
  const program = await makecode.openProgram({ "main.ts": source });
  return (options) => program.boot(options);
}

describe.each([
  ["recre/board", mockBooter],
  ["recre/makecode", makecodeBooter],
])("a board of %s", (_, booterOf) => {
  let boot;
  beforeAll(async () => (boot = await booterOf(FOR_BOTH_BOARDS)));

  /** A board whose heart has had its time. */
  function settled(options = {}) {
    const board = boot(options);
    board.advance(1000);
    return board;
  }

  test("tells what it shows", () => {
    const board = settled();
    expect([board.showing, board.screen, board.time]).toEqual(["Heart", HEART, 1000]);
    expect([board.leds[0][1], board.leds[4][1]]).toEqual([255, 0]);
    expect(board.shown).toMatchObject([{ type: "picture", time: 0, name: "Heart", screen: HEART }]);
  });

  test("takes a press, a tap and a finger, and is reset", () => {
    const [pressed, tapped, held] = [settled(), settled(), settled()];
    pressed.press("A");
    tapped.tap("A");
    expect([pressed.time, tapped.time]).toEqual([1200, 1000]);
    held.buttonDown("A");
    held.advance(100);
    held.buttonUp("A");
    for (const board of [pressed, tapped, held]) board.advanceUntil("Happy", 200);
    pressed.press("AB", 300);
    pressed.advanceUntil(() => pressed.showing === "Hello");
    expect(pressed.shown.at(-1)).toMatchObject({ type: "text", text: "Hello" });
    expect(() => pressed.advanceUntil("Sad", 100)).toThrow();
    pressed.reset();
    expect([pressed.showing, pressed.time, pressed.shown.length]).toEqual(["Heart", 0, 1]);
  });

  test("records its tones, and calls its listeners", () => {
    const listeners = { onShow: jest.fn(), onTone: jest.fn(), onLog: jest.fn() };
    const board = settled(listeners);
    board.press("B");
    board.advance(1000);
    const tone = { time: expect.any(Number), frequency: 440, duration: 100 };
    expect(board.tones).toMatchObject([tone]);
    expect(listeners.onTone.mock.calls).toMatchObject([[tone]]);
    expect(listeners.onShow.mock.calls[0]).toMatchObject([{ name: "Heart" }]);
    expect(listeners.onLog.mock.calls).toEqual([["rung"]]);
  });

  test("reads its sensors", () => {
    const board = settled();
    board.sensors.temperature = 30;
    board.sensors.lightLevel = 40;
    board.sensors.soundLevel = 50;
    board.sensors.compassHeading = 60;
    board.sensors.acceleration = { x: 70, y: 0, z: -1000 };
    board.press("B");
    board.advance(1000);
    expect(board.showing).toBe("30 40 50 60 70");
  });

  test("draws the same number from a seed", () => {
    const board = settled({ seed: 1 });
    board.gesture("Shake");
    board.advance(500);
    expect(board.showing).toBe("577");
  });
});

test("recre/board names a picture, and the line that fails", () => {
  expect([mock.nameOf(HEART), mock.nameOf(HEART.replace(".", "#"))]).toEqual(["Heart", undefined]);
  const run = () => mock.runProgram("let n = 1\nradio.sendNumber(n)");
  expect(run).toThrow(mock.ProgramError);
  expect(run).toThrow(/\b2\b/);
});

describe("recre/makecode", () => {
  let program;
  beforeAll(async () => {
    program = await makecode.openProgram({
      "main.ts": `
        input.onPinPressed(TouchPin.P0, () => basic.showString("Hi"))
        input.onLogoEvent(TouchButtonEvent.Pressed, () => music.ringTone(440))
        input.onButtonPressed(Button.A, () => control.panic(42))
        input.onButtonPressed(Button.B, () => control.reset())
        serial.onDataReceived("\\n", () => {
          serial.writeString(serial.readLine() + pins.analogReadPin(AnalogPin.P1))
          pins.servoWritePin(AnalogPin.P2, 90)
        })
        basic.showNumber(randint(0, 9))`,
    });
  });

  test("a board has frames, touch and a tone that rings", () => {
    const onFrame = jest.fn();
    const board = program.boot({ onFrame });
    board.advance(1000);
    board.touch("P0", 100);
    board.advance(500);
    expect(board.scrolling).toBe("Hi");
    const frame = { time: expect.any(Number), screen: board.screen, text: "Hi" };
    expect(board.frames.at(-1)).toMatchObject(frame);
    expect(onFrame.mock.lastCall).toMatchObject([frame]);
    board.touchDown("logo");
    board.advance(100);
    expect(board.ringing).toBe(0);
    board.touchUp("logo");
    board.advance(100);
    expect(board.ringing).toBe(440);
  });

  test("a board has pins and a serial port", () => {
    const board = program.boot();
    board.setPin("P1", 512);
    board.sendSerial("level \n");
    board.advance(1000);
    expect(board.serial).toBe("level 512");
    expect([board.pin("P1").level, board.pin("P2").servoAngle]).toEqual([512, 90]);
    expect(() => board.setPin("P1", 1024)).toThrow(/1023/);
    expect(board.work).toBeGreaterThan(0);
  });

  test("a board takes dice, restarts and crashes", () => {
    const onRestart = jest.fn();
    const board = program.boot({ dice: { between: (_, max) => max }, onRestart });
    expect(board.showing).toBe("9");
    board.press("B");
    expect(board.restarts).toEqual([expect.any(Number)]);
    expect(onRestart).toHaveBeenCalledTimes(1);

    board.buttonDown("A");
    board.advance(100);
    board.buttonCancel("A");
    board.advance(1000);
    expect(() => board.press("A")).toThrow(makecode.Crash);
    const { crash } = board;
    expect([crash.kind, crash.time, crash.reason]).toEqual([
      "panic",
      expect.any(Number),
      expect.stringContaining("42"),
    ]);
    expect(makecode.explainCrash(crash, "fr")).toContain("42");
  });

  test("a program tells what it may call", () => {
    expect([program.mayCall("onPinPressed"), program.mayCall("lightLevel")]).toEqual([true, false]);
  });

  test("a project is read, converted and compiled", async () => {
    const python = "basic.show_icon(IconNames.HEART)\n";
    const project = await makecode.openProject({ "main.py": python });
    expect([project.language, project.files["main.py"]]).toEqual(["python", python]);
    expect(await project.typescript()).toContain("basic.showIcon(IconNames.Heart)");
    expect(await project.blocks()).toMatchObject({ opens: true, greyLines: [] });
    expect((await project.compile("python")).boot().showing).toBe("Heart");
  });

  test.each([
    ["compileError", { "main.ts": "basic.showNumber(" }],
    ["missingExtension", { "main.ts": "neopixel.create(DigitalPin.P0, 8, NeoPixelMode.RGB)" }],
    ["noSource", { "main.blocks": '<xml><block type="pxt-on-start"/></xml>' }],
    ["notAProgram", { "notes.txt": "Hello" }],
    ["tooLarge", { "main.ts": "basic.pause(1)\n".repeat(100_000) }],
    ["notAllowed", { "main.ts": "//% shim=basic::pause\nfunction wait(ms: number) {}" }],
  ])("what cannot run is refused with %s", async (code, files) => {
    const error = await makecode.openProgram(files).catch((thrown) => thrown);
    expect(error.code).toBe(code);
    expect(makecode.explainProblem(error.problem, "fr")).toEqual(expect.any(String));
  });
});
