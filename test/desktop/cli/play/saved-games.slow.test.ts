// Games that are killed, opened twice or tampered with.

import * as fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { json, posixTest, recre, scratch, start } from "../../../support/command";
import { WAIT_TO_DIE } from "../../../support/matches";
import { FIXTURES } from "../../../support/paths";

const savesIn = (home) => {
  const folder = path.join(home, "saves");
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(".json")).map((name) => path.join(folder, name));
};
const movesIn = (file) => JSON.parse(fs.readFileSync(file, "utf8")).moves;

async function killOnceJournalled({ child, ended }, home, moves) {
  const isJournal = (file) => file.includes(".journal.") && movesIn(file).length === moves;
  while (!savesIn(home).some(isJournal)) await sleep(50);
  child.kill("SIGKILL");
  await ended;
}

posixTest("a game that is killed is there to resume, with its undo", async () => {
  const home = scratch();
  const game = start("dungeon --seed 7 --name Ada", home);
  game.child.stdin.write("0\n2\n0\n");
  await killOnceJournalled(game, home, 3);
  const unbroken = json("dungeon --seed 7 --name Ada", ["0", "2", "0", "undo"]);
  const [resumed, undone] = json("dungeon --resume", ["undo"], home);
  expect([resumed.state, undone.state]).toEqual([unbroken[3].state, unbroken[4].state]);
});

posixTest("the journal of a huge game holds its moves, and not its field", async () => {
  const home = scratch();
  const game = start("daleks --seed 7 --width 300 --height 300 --wave 1000 --no-art", home);
  game.child.stdin.write("t\n");
  await killOnceJournalled(game, home, 1);
  expect(savesIn(home).map((file) => fs.statSync(file).size < 500)).toEqual([true]);
});

test("of two copies of a game, the one that was played is kept and comes first", async () => {
  const home = scratch();
  recre("daleks --seed 7", ["t"], home);
  const copies = [start("daleks --resume", home), start("daleks --resume", home)];
  await Promise.all(copies.map(({ printed }) => printed("Game loaded")));
  copies[0].child.stdin.end("t\n".repeat(5));
  await copies[0].ended;
  copies[1].child.stdin.end("quit\n");
  await copies[1].ended;
  expect(
    savesIn(home)
      .map((file) => movesIn(file).length)
      .sort(),
  ).toEqual([1, 6]);
  expect(json("daleks --resume", [], home)[0].state.teleports).toBe(6);
});

test("a save that does not follow from its moves opens, but its score is not earned", () => {
  const home = scratch();
  json("daleks --seed 7", ["t", "save a.json"], home);
  const save = JSON.parse(fs.readFileSync(path.join(home, "a.json"), "utf8"));
  save.state.credits = 5000;
  fs.writeFileSync(path.join(home, "a.json"), JSON.stringify(save));
  // Leaving and resuming does not wash it clean.
  expect(recre("daleks --load a.json", ["t"], home).out).toContain("not earned");
  expect(recre("daleks --resume", WAIT_TO_DIE, home).out).toMatch(/Game over.*\n.*not earned/);
  recre("daleks --seed 8", WAIT_TO_DIE, home);
  expect(json("scores", [], home)[0].scores).toMatchObject([
    { seed: "8", earned: true },
    { seed: "7", earned: false },
  ]);
  expect(recre("scores", [], home).out).toMatch(/2\. +5\d{3}![^]*! not earned/);
  expect(json("scores --seed 8", [], home)[0].scores).toMatchObject([{ seed: "8" }]);
});

test("a lock dated in the future does not block the scores", () => {
  const home = scratch();
  const lock = path.join(home, "scores.json.lock");
  const nextYear = Date.now() / 1000 + 365 * 86_400;
  fs.mkdirSync(lock);
  fs.utimesSync(lock, nextYear, nextYear);
  recre("daleks --seed 1", WAIT_TO_DIE, home);
  expect(json("scores", [], home)[0].scores).toHaveLength(1);
});

test("a journal in format version 1 opens whole", () => {
  const home = scratch();
  fs.mkdirSync(path.join(home, "saves"));
  const fixture = path.join(FIXTURES, "v1/journal.json");
  fs.copyFileSync(fixture, path.join(home, "saves/dungeon-a1.journal.json"));
  const unbroken = json("dungeon --seed récré --name Zoé", ["0", "2", "0"]).at(-1);
  expect(json("dungeon --resume", [], home)[0].state).toEqual(unbroken.state);
});
