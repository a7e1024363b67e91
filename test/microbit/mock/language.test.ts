import { compileProgram, ProgramError, runProgram } from "../../../microbit/mock";
import { DIFFERENCES, EARLY_READS } from "./differences";
import { logOf } from "./probe";

describe("a pause suspends its whole fiber", () => {
  test.each([
    ["a recursive function", "function f(n) { if (n) { pause(6); f(n - 1) } }; f(2)"],
    ["an argument", "function f() { pause(6); return 1 }; Math.max(f(), f())"],
    ["an array's callback", "[1, 2].forEach(() => pause(6))"],
    ["a namespace", "namespace n { pause(6); export function f() { pause(6) } }; n.f()"],
    ["a loop with no braces", "for (const ms of [6, 6]) pause(ms)"],
    ["a loop's condition", "let n = 0; const f = () => { pause(6); return n++ < 1 }; while (f());"],
    [
      "a method, an arrow in it and its super",
      `class A { ms = Math.abs(-6); wait() { pause(this.ms) } }
       class B extends A { constructor() { super() } wait() { super.wait(); [1].forEach(() => pause(this.ms)) } }
       new B().wait()`,
    ],
  ])("in %s", (_, source) => {
    expect(logOf(`${source}\nconsole.log(control.millis())`, 100)).toEqual(["12"]);
  });
});

test("enums, accessors, default values and exceptions work as in TypeScript", () => {
  const source = `
    enum Size { Small = 1, Large }
    class Box { get size() { return Math.max(Size.Small, Size.Large) } }
    function twice(n = Math.abs(-4)) { return 2 * n }
    try { throw "oops" } catch (e) { console.log(\`\${e} \${new Box().size} \${twice().toString()}\`) }`;
  expect(logOf(source)).toEqual(["oops 2 8"]);
});

describe("where MakeCode is not JavaScript, the board gives a V1's answer", () => {
  test.each(DIFFERENCES)("%s is %j", (expression, text) => {
    expect(logOf(`${EARLY_READS}\nconsole.log("" + (${expression}))`)).toEqual([text]);
  });

  test("a handler can run before the let of its variable", () => {
    const source = `
      control.onEvent(9, 9, () => console.log(score))
      control.raiseEvent(9, 9)
      pause(60)
      let score = 3
      control.raiseEvent(9, 9)`;
    expect(logOf(source, 100)).toEqual(["undefined", "3"]);
  });

  test("the place of a += is worked out once", () => {
    expect(logOf("let i = 0, a = [1, 1]; a[i++] += 5; console.log(a.join() + i)")).toEqual([
      "6,11",
    ]);
  });
});

test("the error for a missing call points to recre/makecode", () => {
  expect(() => runProgram("radio.setGroup(1)")).toThrow("Run this program with recre/makecode.");
});

test("MakeCode's methods are not added to JavaScript's arrays", () => {
  expect(logOf("console.log([7, 8].removeAt(1))")).toEqual(["8"]);
  expect("removeAt" in []).toBe(false);
});

describe("what is not modelled fails by name, with its line", () => {
  test.each([
    ["radio.sendNumber(1)", "radio.sendNumber"],
    ["pins.digitalWritePin(DigitalPin.P0, 1)", "pins.digitalWritePin"],
    ["input.onLogoEvent(1, () => {})", "input.onLogoEvent"],
    ['music.playMelody("C D", 120)', "music.playMelody"],
    ["basic.showIcon(IconNames.Unicorn)", "IconNames.Unicorn"],
    ["neopixel.create()", "neopixel"],
    ["setTimeout(() => {}, 1)", "setTimeout"],
    ["[1].findIndex(() => true)", "Array.findIndex"],
    ["[1].toString()", "Array.toString"],
    ['"a".replace("a", () => "b")', "Replacing by a function"],
    ["class A { toString() { pause(1) } }; '' + new A()", "Waiting in toString"],
    ["images.iconImage(0).spin()", "Image.spin"],
    ["try { serial.writeLine('') } catch (e) {}", "serial.writeLine"],
    ["class A { constructor() { pause(1) } }; new A()", "Waiting in a constructor or an accessor"],
  ])("%s", (call, name) => {
    expect(() => runProgram(`let x = 0;\n${call}`)).toThrow(`line 2: ${name} is not modelled`);
  });
});

describe("a loop with no pause is an error, not a hang", () => {
  test.each([
    "while (true) {}",
    "do {} while (!input.buttonIsPressed(Button.A))",
    "for (;;) try { for (;;); } catch (e) {}",
    "control.onEvent(9, 9, () => control.raiseEvent(9, 9)); control.raiseEvent(9, 9)",
  ])("%s", (loop) => {
    expect(() => runProgram(`\n\n${loop}`)).toThrow("line 3: this loop never pauses");
  });

  test("a long loop that ends is allowed, and so is an endless one that pauses", () => {
    const source = "while (true) { for (let i = 0; i < 400000; i++); console.log(1); pause(6) }";
    expect(logOf(source, 18)).toHaveLength(4);
  });

  test("endless recursion fails too", () => {
    expect(() => runProgram("function f() { f() }\nf()")).toThrow(/line 1: .*call stack/);
  });
});

test("a syntax error names its line", () => {
  expect(() => compileProgram("let a = 1\nlet b = = 2")).toThrow("line 2: Expression expected.");
});

test("a program that has failed stays stopped until reset", () => {
  const board = runProgram(`basic.showIcon(IconNames.Yes)
    input.onButtonPressed(Button.A, () => control.assert(false, "on A"))`);
  board.advance(600);
  expect(() => board.press("A")).toThrow("line 2: control.assert failed on A");
  expect(() => board.advance(100)).toThrow(ProgramError);
  board.reset();
  board.advance(100);
  expect(board.showing).toBe("Yes");
});
