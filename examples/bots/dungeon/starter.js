// A first bot for the dungeon. Watch it: recre dungeon --watch --bot starter.js
// To do better: the other potions in state.inventory are worth most against the boss.

/** Heals when hurt, drinks a full potion when in danger, and otherwise attacks. */
function choose({ hero, inventory }) {
  if (hero.hp <= 140 && hero.healIn === 0) return "heal";
  if (hero.hp <= 40 && inventory.full > 0) return "drink full";
  return "attack";
}

// Written this way, the import works whether Node takes the file for a module or not.
import("node:readline").then(async ({ createInterface }) => {
  for await (const line of createInterface({ input: process.stdin })) {
    const game = JSON.parse(line);
    if (game.status !== "playing") break;
    console.log(choose(game.state));
  }
});
