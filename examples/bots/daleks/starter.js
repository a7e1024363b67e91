// A first bot for Daleks. Watch it: recre daleks --watch --bot starter.js
// To do better: a teleport can kill, so step away ("n", "se"...) and make Daleks crash.

/** Stands still until a Dalek is next to the Doctor, then zaps or teleports. */
function choose({ doctor, daleks, zappers }) {
  const near = daleks.filter((d) => Math.abs(d.x - doctor.x) <= 1 && Math.abs(d.y - doctor.y) <= 1);
  if (near.length === 0) return "hold";
  if (zappers > 0) return "zap";
  return "teleport";
}

// Written this way, the import works whether Node takes the file for a module or not.
import("node:readline").then(async ({ createInterface }) => {
  for await (const line of createInterface({ input: process.stdin })) {
    const game = JSON.parse(line);
    if (game.status !== "playing") break;
    console.log(choose(game.state));
  }
});
