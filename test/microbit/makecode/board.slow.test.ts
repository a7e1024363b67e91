import { Driver } from "../../../microbit/board/driver";
import { runProgram } from "../../../microbit/mock";
import { Crash, explainCrash, nameOf, openProgram } from "../../../microbit/open";
import { Radio, RUN_LIMITS } from "../../../microbit/open";
import { boot, linesOf } from "./support";

const BOTH = `
input.onButtonPressed(Button.A, () => basic.showNumber(randint(1, 9)))
input.onButtonPressed(Button.B, () => basic.showString("Hello"))
input.onButtonPressed(Button.AB, () => { basic.showIcon(IconNames.Heart); music.playTone(440, 50) })
control.onEvent(EventBusSource.MICROBIT_ID_BUTTON_A, 4, () => basic.showString("O"))
input.onGesture(Gesture.Shake, () => console.log(input.temperature() + " " + input.acceleration(Dimension.X)))
led.plotBrightness(1, 0, 100)`;

test("one test runs on either board, and a seed gives both the same numbers", async () => {
  const program = await openProgram({ "main.ts": BOTH });
  const play = (powerOn) => {
    const seen = [];
    const board = powerOn({ seed: 7, onLog: (line) => seen.push(line) });
    seen.push(board.leds[0]);
    for (const [button, holdMs] of [["A"], ["A"], ["AB"], ["A", 1600], ["B"]]) {
      board.press(button, holdMs);
      board.advance(1000);
      seen.push(board.showing);
    }
    board.advanceUntil("");
    board.sensors.temperature = 30;
    board.sensors.acceleration.x = 500;
    board.gesture("Shake");
    seen.push(
      board.shown.map((shown) => shown.text ?? shown.name),
      board.tones[0].frequency,
    );
    board.reset();
    board.tap("A");
    return [...seen, board.time, board.screen];
  };
  const seen = play((options) => program.boot(options));
  expect(seen).toEqual(play((options) => runProgram(BOTH, options)));
  expect(seen.slice(3, 7)).toEqual(["Heart", "O", "Hello", "30 2040"]);
  expect(play((options) => program.boot(options))).toEqual(seen);
});

test("a loop that polls sees a held button, and every frame has its time", async () => {
  const board = await boot(`
    while (!input.buttonIsPressed(Button.B)) {}
    basic.showIcon(IconNames.Yes, 500)
    led.enable(false)
    basic.pause(300)
    led.enable(true)
    basic.showString("ok")`);
  board.advance(5000);
  board.press("B");
  board.advance(5000);
  const [dark, yes, off, scroll] = board.frames;
  expect([dark, yes, off].map(({ screen }) => nameOf(screen))).toEqual(["", "Yes", ""]);
  expect(Math.round(yes.time / 100)).toBe(51);
  expect([off.time - yes.time, scroll.time - off.time, scroll.text]).toEqual([500, 300, "ok"]);
  expect(board.frames.map(({ screen }) => nameOf(screen))).toEqual(
    expect.arrayContaining(["o", "k"]),
  );
  expect(board.scrolling).toBeUndefined();
});

test("sensors, pins, touches, sounds and the serial port reach the program", async () => {
  const board = await boot(`
    const say = (text: string) => serial.writeLine(text)
    input.onPinPressed(TouchPin.P0, () => say("pin"))
    input.onLogoEvent(TouchButtonEvent.LongPressed, () => say("logo"))
    input.onSound(DetectedSound.Loud, () => say("loud " + input.soundLevel()))
    serial.onDataReceived("\\n", () => say("got " + serial.readLine()))
    input.onButtonPressed(Button.A, () => {
      say([input.lightLevel(), input.compassHeading(), input.rotation(Rotation.Roll)].join(" "))
      say(pins.analogReadPin(AnalogPin.P1) + " " + input.isGesture(Gesture.TiltLeft))
      pins.digitalWritePin(DigitalPin.P8, 1)
      pins.servoWritePin(AnalogPin.P2, 45)
      pins.setAudioPinEnabled(false)
      soundExpression.giggle.playUntilDone()
      music.playMelody("C E", 120)
      say("done")
    })`);
  board.touch("P0");
  board.touch("logo", 1200);
  Object.assign(board.sensors, { soundLevel: 200, lightLevel: 9, compassHeading: 270 });
  board.sendSerial("one\ntwo\n");
  board.advance(100);
  board.gesture("TiltLeft");
  board.setPin("P1", 600);
  board.press("A");
  expect(linesOf(board)).toEqual([
    "pin",
    "logo",
    "loud 200",
    "got one",
    "got two",
    "9 270 -90",
    "600 true",
  ]);
  expect([board.pin("P8").level, board.pin("P2").servoAngle]).toEqual([1023, 45]);
  board.advanceUntil(() => board.serial.includes("done"));
  expect(board.tones.map(({ frequency }) => frequency)).toEqual([262, 330]);
  expect(() => board.setPin("P17", 1)).toThrow(RangeError);
});

test("a read of the serial port waits for its line or its bytes, and others run meanwhile", async () => {
  const board = await boot(`
    input.onButtonPressed(Button.A, () => serial.writeLine("A"))
    while (true) {
      serial.writeLine(serial.readLine() + " at " + input.runningTime())
      serial.writeLine(serial.readBuffer(2).toHex() + serial.readBuffer(0).length)
    }`);
  board.sendSerial("o");
  board.press("A");
  expect(linesOf(board)).toEqual(["A"]);
  board.sendSerial("ne\na");
  board.advance(100);
  expect(linesOf(board)).toEqual(["A", "one at 200"]);
  board.sendSerial("b");
  board.advance(100);
  expect(linesOf(board)).toEqual(["A", "one at 200", "61620"]);
});

test("a level on a pin outweighs a pull, and raises the events that were asked for", async () => {
  const board = await boot(`
    pins.setEvents(DigitalPin.P0, PinEventType.Edge)
    control.onEvent(EventBusSource.MICROBIT_ID_IO_P0, 0, () => console.log("edge " + control.eventValue()))
    pins.onPulsed(DigitalPin.P1, PulseValue.High, () => console.log("pulse " + pins.pulseDuration()))
    input.onPinPressed(TouchPin.P2, () => console.log("touched"))
    input.onButtonPressed(Button.A, () => {
      for (const pin of [DigitalPin.P8, DigitalPin.P12]) {
        pins.setPull(pin, PinPullMode.PullUp)
        console.log(pins.digitalReadPin(pin))
      }
    })`);
  for (const level of [1023, 900, 0]) {
    for (const pin of ["P0", "P1", "P2", "P8"] as const) board.setPin(pin, level);
    board.advance(50);
  }
  board.press("A");
  expect(linesOf(board)).toEqual(["edge 2", "edge 3", "pulse 100000", "0", "1"]);
  for (const level of [-1, 1024, NaN]) expect(() => board.setPin("P0", level)).toThrow(RangeError);
});

test("a text that is missing and an image's frame are shown as on a real board", async () => {
  const board = await boot(`
    const words = ["a"]
    basic.showString(words[0])
    basic.showString(words[1])
    images.iconImage(IconNames.Heart).showFrame(0)`);
  board.advance(2000);
  expect(board.frames.map(({ screen }) => nameOf(screen))).toEqual(["a", "", "Heart"]);
});

test("boards on one radio share a clock, and hear only their group", async () => {
  const program = await openProgram({
    "main.ts": `
      radio.onReceivedString((text) => serial.writeLine(text))
      input.onButtonPressed(Button.A, () => radio.sendString("héllo"))
      input.onButtonPressed(Button.B, () => radio.setGroup(2))`,
  });
  const radio = new Radio();
  const boards = [...[1, 2, 3].map(() => program.boot({ radio })), program.boot()];
  boards[2].press("B");
  boards[0].press("A");
  boards[3].advance(1);
  expect(boards.map(linesOf)).toEqual([[], ["héllo"], [], []]);
  expect(boards.map(({ time }) => time)).toEqual([400, 400, 400, 1]);
});

test("control.reset starts the program afresh, and keeps the clock and the settings", async () => {
  const board = await boot(`
    let presses = 0
    settings.writeNumber("runs", (settings.readNumber("runs") || 0) + 1)
    serial.writeLine("run " + settings.readNumber("runs") + " at " + input.runningTime())
    input.onButtonPressed(Button.A, () => { serial.writeLine("" + ++presses); control.reset() })`);
  for (let run = 0; run < 2; run++) {
    board.press("A");
    board.advance(800);
  }
  expect(linesOf(board)).toEqual(["run 1 at 0", "1", "run 2 at 0", "1", "run 3 at 0"]);
  expect(board.restarts.map((time) => Math.floor(time / 1000))).toEqual([0, 1]);
});

test("what a board has recorded does not count as its program's memory", async () => {
  const board = await boot(`
    control.inBackground(() => basic.pause(1e7))
    basic.showString("${"x".repeat(500)}", 1)
    while (true) led.plot(0, 0)`);
  board.advance(5000);
  const recorded = board.frames.map(({ text }) => text).join("");
  expect(recorded.length).toBeGreaterThan(RUN_LIMITS.memoryBytes);
});

test("a crash is thrown with its message and time, until the board is reset", async () => {
  const board = await boot(`
    input.onButtonPressed(Button.A, () => control.panic(42))
    try { throw "caught" } catch (e) { basic.pause(1500) }
    throw "no more lives"`);
  expect(() => board.advance(2000)).toThrow(
    "The program crashed at 1500 ms, in main.ts, line 4: unhandled exception: no more lives.",
  );
  expect(() => board.press("A")).toThrow(Crash);
  expect(explainCrash(board.crash, "fr")).toMatch(
    /^Le programme a planté à 1500 ms, à la ligne 4 de /,
  );
  board.reset();
  expect(() => board.tap("A")).toThrow("42");
  expect(board.crash).toMatchObject({ kind: "panic", time: 0 });
});

test.each([
  ["a.ts", "function f() {\n  // Why\n  control.assert(false)\n}\nf()\nled.plot(0, 0)", 3],
  ["a.ts", "let all = [[1], null], i = 0\nwhile (all[i].length) {\n  i++\n}", 2],
  ["a.ts", "let all = [[1], null]\nfor (let i = 0; all[i].length; i++) {\n  led.plot(i, 0)\n}", 2],
  ["a.ts", "debugger\nlet s: game.LedSprite\nbasic.forever(() => {\n  s.move(1)\n})\npause(9)", 4],
  ["a.py", "# One\n\n\ndef f():\n    pause(5)\n\n    control.panic(1)\n    pause(5)\nf()\n", 7],
])("a crash names the line that its author wrote, in %s: %j", async (file, text, line) => {
  const driver = Driver.boot(await openProgram({ [file]: text }));
  driver.wait(100);
  expect(driver.crash.place).toEqual({ file, line });
});
