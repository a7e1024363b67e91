// A first bot for Daleks. Watch it: recre daleks --watch --bot "node starter.js"
// To do better: step so that Daleks crash into each other, or hide behind a heap.

// The keys of a numeric keypad, and where each one steps. y grows downward.
// prettier-ignore
const STEPS = [
  ["5", 0, 0], ["8", 0, -1], ["2", 0, 1], ["4", -1, 0], ["6", 1, 0],
  ["7", -1, -1], ["9", 1, -1], ["1", -1, 1], ["3", 1, 1],
];

function isSafe(state, x, y) {
  const onField = x >= 0 && x < state.width && y >= 0 && y < state.height;
  const inReach = state.daleks.some((d) => Math.abs(d.x - x) <= 1 && Math.abs(d.y - y) <= 1);
  return onField && !inReach && !state.heaps.some((heap) => heap.x === x && heap.y === y);
}

/** Waits while that is safe, then takes the first safe step. With none, zaps or teleports. */
function choose(state) {
  for (const [key, dx, dy] of STEPS) {
    if (isSafe(state, state.doctor.x + dx, state.doctor.y + dy)) return key;
  }
  return state.zappers > 0 ? "zap" : "teleport";
}

// Written this way, the import works whether Node takes the file for a module or not.
import("node:readline").then(async ({ createInterface }) => {
  for await (const line of createInterface({ input: process.stdin })) {
    const game = JSON.parse(line);
    if (game.status !== "playing") break;
    console.log(choose(game.state));
  }
});
