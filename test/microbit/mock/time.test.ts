import { runProgram } from "../../../microbit/mock";
import { logOf, probe } from "./probe";

test.each([
  ["basic.pause(0)", 6],
  ["basic.pause(100)", 102],
  ["basic.showIcon(IconNames.Heart)", 600],
  ["basic.showArrow(ArrowNames.North)", 600],
  ["basic.showLeds(`#`)", 402],
  ["images.iconImage(IconNames.Heart).showImage(0)", 402],
  ["images.iconImage(IconNames.Heart).showImage(0, 0)", 0],
  ['basic.showString("")', 750],
  ['basic.showString("A")', 750],
  ['basic.showString("Hello")', (6 * 5 + 8) * 150],
  ['basic.showString("Hi", 60)', (6 * 2 + 8) * 60],
  ["basic.showNumber(42)", (6 * 2 + 8) * 150],
  ["music.playTone(Note.C, music.beat(BeatFraction.Half))", 252],
  ["music.rest(60)", 60],
  ["music.ringTone(440)", 0],
  ["music.play(music.tonePlayable(440, 120), music.PlaybackMode.UntilDone)", 120],
  ["music.play(music.tonePlayable(440, 120), music.PlaybackMode.InBackground)", 0],
  ["pauseUntil(() => control.millis() > 100)", 108],
  ["pauseUntil(() => false, 200)", 216],
])("%s blocks for %i ms", (call, ms) => {
  expect(logOf(`${call}; console.log(input.runningTime())`, 6000)).toEqual([String(ms)]);
});

test("an empty forever turns every 24 ms, and starts once on start is done", () => {
  const source = 'basic.forever(() => console.log(control.millis())); console.log("start")';
  expect(logOf(source, 50)).toEqual(["start", "0", "24", "48"]);
});

test("everyInterval allows for the time that its body takes", () => {
  const source = "loops.everyInterval(120, () => { console.log(control.millis()); pause(60) })";
  expect(logOf(source, 250)).toEqual(["0", "120", "240"]);
});

test("fibers take turns only where they block", () => {
  const source = `
    control.inBackground(() => { console.log("b1"); console.log("b2"); pause(30); console.log("b3") })
    console.log("a1"); pause(12); console.log("a2")`;
  expect(logOf(source, 100)).toEqual(["a1", "b1", "b2", "a2", "b3"]);
});

test("a program's own events reach handlers and waiting fibers", () => {
  const source = `
    control.onEvent(5000, EventBusValue.MICROBIT_EVT_ANY, () => console.log(control.eventValue()))
    control.inBackground(() => { control.waitForEvent(5000, 2); console.log("at " + control.millis()) })
    pause(6); control.raiseEvent(5000, 1); pause(6); control.raiseEvent(5000, 2)`;
  expect(logOf(source, 100)).toEqual(["1", "at 12", "2"]);
});

test("small and fractional advances add up", () => {
  const { board, log } = probe('pause(60); console.log("awake")');
  for (let step = 0; step < 119; step++) board.advance(0.5);
  expect(log).toEqual([]);
  board.advance(0.5);
  expect([board.time, log]).toEqual([60, ["awake"]]);
});

test.each([-1, NaN, Infinity])("the clock cannot advance by %d", (ms) => {
  expect(() => runProgram("").advance(ms)).toThrow(RangeError);
});

test("advanceUntil gives up, and says what is showing", () => {
  const board = runProgram("basic.showIcon(IconNames.Sad)");
  expect(() => board.advanceUntil("Happy", 1000)).toThrow(/"Happy".*shows "Sad"/);
});

test("tones are reported as they start, and rests are not", () => {
  const heard = [];
  const source = "music.setTempo(100); music.rest(music.beat()); music.playTone(Note.A, 90)";
  const board = runProgram(source, { onTone: (tone) => heard.push(tone) });
  board.advance(1000);
  expect(heard).toEqual([{ time: 600, frequency: 440, duration: 90 }]);
  expect(board.tones).toEqual(heard);
});

describe("random numbers", () => {
  const source = "for (let i = 0; i < 60; i++) console.log(randint(3, 1))";

  test("they cover their range, both ends included", () => {
    expect(new Set(logOf(source))).toEqual(new Set(["1", "2", "3"]));
  });

  test("they follow the seed", () => {
    const drawn = (seed: string) => probe(source, { seed }).log;
    expect(drawn("a")).toEqual(drawn("a"));
    expect(drawn("a")).not.toEqual(drawn("b"));
  });

  test("they go on after a reset", () => {
    const { board, log } = probe(source);
    board.reset();
    expect(log.slice(60)).not.toEqual(log.slice(0, 60));
  });
});

test("a reset forgets variables, fibers, the clock and the display", () => {
  const { board, log } = probe("let n = 0; forever(() => { led.plot(n, 0); console.log(n++) })");
  board.advance(50);
  board.reset();
  expect([board.time, board.leds[0]]).toEqual([0, [255, 0, 0, 0, 0]]);
  board.advance(30);
  expect(log).toEqual(["0", "1", "2", "0", "1"]);
});
