// A first bot for the train. Watch it: recre train --watch --bot starter.js
// To do better: crates are dear to carry, so think about which lot to take first.

/** Fetches the lot nearest the garage, delivers when full, and goes home at the end. */
function choose(state) {
  const here = state.position;
  const lot = state.load < state.capacity ? state.lots[0] : undefined;
  const target = lot ? lot.position : state.load > 0 ? state.length - 1 : 0;
  if (target === here) return lot ? "load" : "unload";

  // The train only recharges where it stops, so stop at each charging point on the way.
  const stops = state.chargers.filter((cell) => (cell - here) * (target - cell) > 0);
  const nearest = target > here ? Math.min(target, ...stops) : Math.max(target, ...stops);
  return `go ${nearest}`;
}

// Written this way, the import works whether Node takes the file for a module or not.
import("node:readline").then(async ({ createInterface }) => {
  for await (const line of createInterface({ input: process.stdin })) {
    const game = JSON.parse(line);
    if (game.status !== "playing") break;
    console.log(choose(game.state));
  }
});
