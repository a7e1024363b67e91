/* eslint-disable @typescript-eslint/no-require-imports -- plain jest loads CommonJS */
const path = require("node:path");
const { expect, test } = require("@jest/globals");
const { openProgram } = require("recre/makecode");

// Récré's memory game. Any hex that MakeCode's Download button saved will do.
const hex = path.join(require.resolve("recre/package.json"), "..", "built", "binary.hex");

test("the memory game says Bye when X is chosen", async () => {
  const board = (await openProgram(hex)).boot({ seed: 1 });
  expect(board.showing).toBe("D");
  board.press("A");
  board.advanceUntil("X");
  board.press("AB");
  board.advance(500);
  expect(board.showing).toBe("Bye");
}, 60_000);
