import { nameOf, runProgram } from "../../../microbit/mock";
import { logOf } from "./probe";

const rows = (...lines: string[]) => lines.join("\n");
const HEART = rows(".#.#.", "#####", "#####", ".###.", "..#..");

test("the LEDs can be read as a name, as text and as numbers", () => {
  const board = runProgram("basic.showIcon(IconNames.Heart)");
  expect([board.showing, board.screen]).toEqual(["Heart", HEART]);
  expect(board.leds[0]).toEqual([0, 255, 0, 255, 0]);
});

test("a picture with no name is showing as its rows", () => {
  const board = runProgram("led.plot(4, 0); led.toggle(0, 1); led.plot(5, 0); led.plot(-1, 2)");
  expect(board.showing).toBe(rows("....#", "#....", ".....", ".....", "....."));
  expect(nameOf(board.screen)).toBeUndefined();
});

test.each(["0", "O"])("%s is showing as itself, though the font draws 0 and O alike", (text) => {
  expect(runProgram(`basic.showString("${text}")`).showing).toBe(text);
});

test("the listener hears texts and pictures from power-on, with their times", () => {
  const heard = [];
  const source = "basic.showIcon(IconNames.Heart); basic.showNumber(1 / 3)";
  runProgram(source, { onShow: (shown) => heard.push(shown) }).advance(1000);
  expect(heard).toEqual([
    { type: "picture", time: 0, name: "Heart", screen: HEART },
    { type: "text", time: 600, text: "0.33" },
  ]);
});

test("a text scrolls in from the right, and leaves the display dark", () => {
  const board = runProgram('basic.showString("HI")');
  board.advance(4 * 150);
  expect(board.screen).toBe(rows("...#.", "...#.", "...##", "...#.", "...#."));
  expect(board.showing).toBe("HI");
  board.advance(16 * 150);
  expect(board.showing).toBe("");
});

test("a call waits for another fiber's animation, and clearScreen does not", () => {
  const board = runProgram(`
    control.inBackground(() => { basic.clearScreen(); basic.showIcon(IconNames.Sad) })
    basic.showIcon(IconNames.Happy)`);
  board.advance(594);
  expect(board.showing).toBe("");
  board.advance(6);
  expect(board.showing).toBe("Sad");
});

test("stopAnimation wakes the fiber that was scrolling", () => {
  const source = `
    control.inBackground(() => { pause(600); led.stopAnimation() })
    basic.showString("A long message"); console.log(control.millis())`;
  expect(logOf(source, 1000)).toEqual(["600"]);
});

test("brightness scales the LEDs, and a disabled display is dark", () => {
  const board = runProgram(`
    led.plot(0, 0); led.plotBrightness(1, 0, 100); led.setBrightness(51)
    pause(60); led.enable(false)`);
  expect(board.leds[0]).toEqual([51, 20, 0, 0, 0]);
  board.advance(60);
  expect(board.showing).toBe("");
});

test("an image is a copy: changing it changes neither the display nor the icon", () => {
  const board = runProgram(`
    const heart = images.iconImage(IconNames.Heart)
    heart.showImage(0, 60); heart.clear(); pause(60); basic.showIcon(IconNames.Heart)`);
  board.advance(100);
  expect(board.showing).toBe("Heart");
  board.advance(100);
  expect(board.showing).toBe("Heart");
});
