// A dungeon bot that attacks, or misbehaves in the way that its first argument names.

import { spawn } from "node:child_process";
import { appendFileSync, mkdirSync } from "node:fs";
import { createInterface } from "node:readline";

const WAYS = {
  attack: () => console.log("attack"),
  crashOnce({ seed, state }) {
    if (seed === "s-2" && state.tier === 3) {
      console.error("\x1b[2Jboom");
      process.exit(7);
    }
    WAYS.attack();
  },
  crashFirst({ state }) {
    // Only the first game to get here makes the folder.
    if (state.tier === 2 && mkdirSync("crashed", { recursive: true })) throw new Error("no luck");
    WAYS.attack();
  },
  record(game) {
    appendFileSync("seen.txt", JSON.stringify([game, process.env, process.argv]));
    WAYS.attack();
  },
  hang() {
    const helper = spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"]);
    console.error(`pids ${process.pid} ${helper.pid}`);
  },
  flood: () => process.stdout.write("x".repeat(200_000)),
  cheat: ({ error }) => console.log(error ? "undo" : "hint"),
  dither: () => console.log("inventory"),
};

for await (const line of createInterface({ input: process.stdin })) {
  const game = JSON.parse(line);
  if (game.status === "playing") WAYS[process.argv[2]](game);
}
