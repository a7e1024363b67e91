/* eslint-disable @typescript-eslint/no-require-imports -- plain jest loads CommonJS */
const path = require("node:path");
const { beforeAll, expect, test } = require("@jest/globals");
const { openProgram, Radio } = require("recre/makecode");

// Compiling takes a second or two, and booting takes no time: so compile once.
let counter;
beforeAll(async () => {
  counter = await openProgram(path.join(__dirname, "counter.py"));
}, 60_000);

test("A counts up from 0", () => {
  const board = counter.boot();
  expect(board.showing).toBe("0");
  board.press("A");
  board.press("A");
  board.advance(2000);
  expect(board.showing).toBe("2");
});

test("two boards keep the same count by radio", () => {
  const radio = new Radio();
  const [left, right] = [counter.boot({ radio }), counter.boot({ radio })];
  left.press("A");
  right.press("A");
  radio.advance(2000);
  expect([left.showing, right.showing]).toEqual(["2", "2"]);
});
