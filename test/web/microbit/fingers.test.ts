import { Driver } from "../../../microbit/board/driver";
import { openProgram } from "../../../microbit/open/portable";
import { actionOf, Fingers } from "../../../web/src/microbit/fingers";
import { Session } from "../../../web/src/microbit/session";

test.each([
  ["QWERTY", "a", "KeyA", "A"],
  ["AZERTY", "a", "KeyQ", "A"],
  ["AZERTY", "q", "KeyA", undefined],
  ["BÉPO", "é", "KeyB", undefined],
  ["caps lock", "B", "KeyB", "B"],
  ["Cyrillic", "ф", "KeyA", "A"],
  ["the keypad", "Enter", "NumpadEnter", "AB"],
])("with %s, the key %s at %s is %s", (_, key, code, action) => {
  expect(actionOf({ key, code })).toBe(action);
});

describe("fingers on a board", () => {
  let program;
  beforeAll(async () => {
    const lines = ["A", "B", "AB"].map(
      (name) => `input.onButtonPressed(Button.${name}, () => serial.writeString("${name} "))`,
    );
    lines.push('input.onPinPressed(TouchPin.P0, () => serial.writeString("P0 "))');
    program = await openProgram({ "main.ts": lines.join("\n") });
  }, 60_000);

  // A capital puts a finger down and its small letter lifts it, with no time between the two.
  // L is a second finger on A, and S is on A+B. "x" takes every press back, and "." waits 3 s.
  const CONTACTS = { A: "A", L: "A", B: "B", S: "AB", P: "P0" };
  test.each([
    ["A", ""],
    ["a", ""],
    ["AaAaBbSs", "A A B AB"],
    ["ABab", "AB"],
    ["ABbaAa", "AB A"],
    ["ALa", ""],
    ["ALal", "A"],
    ["ASsa", "AB"],
    ["AxaBb", "B"],
    ["A.xaAa", "A"],
    ["SxsBb", "B"],
    ["PxpPp", "P0"],
  ])("the moves %s press %j", (moves, expected) => {
    const session = new Session({ parts: [], driver: Driver.boot(program) });
    const fingers = new Fingers((contact, type) => session.apply({ type, contact }));
    for (const move of moves) {
      if (move === "x") fingers.cancelAll();
      else if (move === ".") session.pass(3000);
      else if (move in CONTACTS) fingers.down(move, CONTACTS[move]);
      else fingers.lift(move.toUpperCase(), "up");
    }
    expect(session.pass(500).state.boards[0].serial.trim()).toBe(expected);
  });
});
