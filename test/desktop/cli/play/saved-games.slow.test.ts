// Games that are killed, opened twice, tampered with or old.

import * as fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { posixTest, scratch, start } from "../../../support/command";
import { json, recre } from "../../../support/in-process";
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
  const unbroken = await json("dungeon --seed 7 --name Ada", ["0", "2", "0", "undo"]);
  const [resumed, undone] = await json("dungeon --resume", ["undo"], home);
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
  await recre("daleks --seed 7", ["t"], home);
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
  expect((await json("daleks --resume", [], home))[0].state.teleports).toBe(6);
});

test("a save that does not follow from its moves opens, but its score is not earned", async () => {
  const home = scratch();
  await json("daleks --seed 7", ["t", "save a.json"], home);
  const save = JSON.parse(fs.readFileSync(path.join(home, "a.json"), "utf8"));
  save.state.credits = 5000;
  fs.writeFileSync(path.join(home, "a.json"), JSON.stringify(save));
  // Leaving and resuming does not wash it clean.
  expect((await recre("daleks --load a.json", ["t"], home)).out).toContain("not earned");
  expect((await recre("daleks --resume", WAIT_TO_DIE, home)).out).toMatch(
    /Game over.*\n.*not earned/,
  );
  await recre("daleks --seed 8", WAIT_TO_DIE, home);
  expect((await json("scores", [], home))[0].scores).toMatchObject([
    { seed: "8", earned: true },
    { seed: "7", earned: false },
  ]);
  expect((await recre("scores", [], home)).out).toMatch(/2\. +5\d{3}![^]*! not earned/);
  expect((await json("scores --seed 8", [], home))[0].scores).toMatchObject([{ seed: "8" }]);
});

test("a journal in format version 1 opens whole", async () => {
  const home = scratch();
  fs.mkdirSync(path.join(home, "saves"));
  const fixture = path.join(FIXTURES, "v1/journal.json");
  fs.copyFileSync(fixture, path.join(home, "saves/dungeon-a1.journal.json"));
  const unbroken = (await json("dungeon --seed récré --name Zoé", ["0", "2", "0"])).at(-1);
  expect((await json("dungeon --resume", [], home))[0].state).toEqual(unbroken.state);
});

describe("files in format version 1 open whole", () => {
  test.each([
    ["daleks", "t", { wave: 2, teleports: 3, doctor: { x: 23, y: 17 }, heaps: [{ x: 23, y: 9 }] }],
    ["train", "f 1", { position: 38, load: 7, energy: 51.2, par: 219.5 }],
    ["snakes", "roll", { lastTile: 100, positions: [8, 5, 6] }],
    ["dungeon", "0", { tier: 2, hero: { name: "Zoé", hp: 164, healIn: 2 }, enemy: { hp: 20 } }],
  ])("a %s save goes on with the same dice", async (game, move, after) => {
    const file = path.join(FIXTURES, `v1/${game}.json`);
    const [loaded, played] = await json([game, "--load", file], [move]);
    expect(loaded).toMatchObject({ seed: "récré", notice: "Game loaded." });
    expect(played.state).toMatchObject(after);
    expect((await json(["replay", file])).at(-1).state).toEqual(loaded.state);
  });

  test("scores", async () => {
    const home = scratch();
    fs.copyFileSync(path.join(FIXTURES, "v1/scores.json"), path.join(home, "scores.json"));
    const { scores } = JSON.parse(fs.readFileSync(path.join(FIXTURES, "v1/scores.json"), "utf8"));
    expect(scores).toHaveLength(3);
    expect((await json("scores", [], home))[0].scores).toEqual(scores);
  });
});
