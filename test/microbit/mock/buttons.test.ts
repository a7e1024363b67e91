import { logOf, probe } from "./probe";

const logging = (...buttons: string[]) =>
  buttons
    .map(
      (button) => `
      input.onButtonPressed(Button.${button}, () => console.log("${button}"))
      control.onEvent(Button.${button}, 4, () => console.log("long ${button}"))`,
    )
    .join("");

test("a click fires on release, 66 ms of debouncing later", () => {
  const { board, log } = probe(logging("A"));
  board.buttonDown("A");
  board.advance(600);
  board.buttonUp("A");
  board.advance(60);
  expect(log).toEqual([]);
  board.advance(6);
  expect(log).toEqual(["A"]);
});

test("a contact too short to be debounced is no press", () => {
  const { board, log } = probe(logging("A"));
  board.press("A", 30);
  expect(log).toEqual([]);
});

test("A+B fires once, and never also as A or B", () => {
  const { board, log } = probe(logging("A", "B", "AB"));
  board.press("AB");
  board.tap("AB");
  board.press("B");
  expect(log).toEqual(["AB", "AB", "B"]);
});

test("a program that does not listen to A+B gets A and B", () => {
  const { board, log } = probe(logging("A", "B"));
  board.press("AB");
  expect(log).toEqual(["A", "B"]);
});

test.each([
  [["A"], 900, "A"],
  [["A"], 1100, "long A"],
  [["A", "AB"], 1400, "A"],
  [["A", "AB"], 1600, "long A"],
])("with handlers for %j, a hold of %i ms is %s", (buttons, ms, event) => {
  const { board, log } = probe(logging(...buttons));
  board.press("A", ms);
  expect(log).toEqual([event]);
});

test("a busy handler has ten events kept for it", () => {
  const { board, log } = probe(
    "input.onButtonPressed(Button.A, () => { pause(60); console.log(1) })",
  );
  for (let tap = 0; tap < 20; tap++) board.tap("A");
  board.advance(5000);
  expect(log).toHaveLength(11);
});

test("a second handler replaces the first", () => {
  const { board, log } = probe(`${logging("A")}
    input.onButtonPressed(Button.A, () => console.log("second"))`);
  board.tap("A");
  expect(log).toEqual(["second"]);
});

test("buttonIsPressed follows the finger", () => {
  const { board, log } = probe(`loops.everyInterval(120, () =>
    console.log([input.buttonIsPressed(Button.A), input.buttonIsPressed(Button.AB)].join()))`);
  for (const button of ["A", "B"] as const) {
    board.buttonDown(button);
    board.advance(120);
  }
  expect(log).toEqual(["false,false", "true,false", "true,true"]);
});

test("a gesture runs its handler, which reads the sensors that the test set", () => {
  const { board, log } = probe(`input.onGesture(Gesture.Shake, () =>
    console.log(input.temperature() + " " + input.acceleration(Dimension.Strength)))`);
  board.sensors.temperature = 30;
  board.gesture("TiltLeft");
  board.gesture("Shake");
  expect(log).toEqual(["30 3061"]);
});

test("the board starts flat on a desk", () => {
  expect(logOf("console.log(input.acceleration(Dimension.Z))")).toEqual(["-1024"]);
});

test("a button or a gesture that does not exist is refused", () => {
  const { board } = probe("");
  expect(() => board.press("a" as never)).toThrow('the buttons are "A", "B" and "AB"');
  expect(() => board.gesture("Wave" as never)).toThrow('there is no gesture "Wave"');
});
