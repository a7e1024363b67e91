// The fields in this file are a promise to programs: they may be added to, never changed.

import { json, recre } from "../../support/in-process";
import { botCommands } from "../../support/matches";

const number = expect.any(Number);
const cell = { x: number, y: number };

test.each([
  [
    "daleks",
    {
      width: 30,
      height: 20,
      wave: 1,
      zappers: 1,
      doctor: cell,
      daleks: Array(5).fill(cell),
      heaps: [],
    },
  ],
  [
    "train",
    {
      ...{ length: number, position: 0, energy: 100, spent: 0, par: number, load: 0, delivered: 0 },
      lots: Array(5).fill({ position: number, crates: number }),
      chargers: [number, number, number],
    },
  ],
  [
    "snakes 3",
    {
      lastTile: 99,
      jumps: Array(20).fill({ from: number, to: number }),
      positions: [0, 0, 0],
      winner: null,
    },
  ],
  [
    "dungeon --name Ada",
    {
      ...{
        tier: 1,
        turn: 1,
        hero: { name: "Ada", hp: 200, healIn: 0 },
        enemy: { hp: 120, maxHp: 120 },
      },
      inventory: { full: 2, defence: 3, attack: 3, reset: 3, surprise: 1 },
    },
  ],
])("%s opens with its promised fields, asks nothing and hides the dice", async (call, state) => {
  const [first] = await json(`${call} --seed 7`);
  const game = call.split(" ")[0];
  expect(first).toMatchObject({
    game,
    seed: "7",
    status: "playing",
    score: 0,
    state,
    events: expect.any(Array),
  });
  expect(JSON.stringify(first)).not.toMatch(/random/);
});

test("each line read gets one line back, and a refused one changes nothing", async () => {
  const lines = await json("daleks --seed 7", [
    "",
    "fly",
    "z",
    "x".repeat(65_537),
    "help",
    "5",
    "quit",
    "5",
  ]);
  const codes = lines.map((line) => line.error?.code);
  expect(codes).toEqual([
    undefined,
    undefined,
    "unknownCommand",
    "nothingToZap",
    "lineTooLong",
    undefined,
    undefined,
    undefined,
  ]);
  for (const line of lines.slice(1, 6)) expect(line.state).toEqual(lines[0].state);
  expect(lines[2].error.message).toContain('"fly"');
  expect(lines[6].state.turns).toBe(1);
});

test("a line of exactly 64 KB is run, with or without a CR", async () => {
  const line = "5".padEnd(65_536);
  expect((await json("daleks --seed 7", [line, `${line}\r`])).at(-1).state.turns).toBe(2);
});

test("a train line keeps the orders before an impossible one, and none with a typing error", async () => {
  const [, impossible, mistyped] = await json("train --seed 7", ["f2 u f3", "f2 xyz"]);
  expect(impossible).toMatchObject({ state: { position: 2 }, error: { code: "nothingToUnload" } });
  expect(mistyped).toMatchObject({
    state: { position: 2 },
    error: { code: "unknownCommand", at: 3 },
  });
});

test.each(["daleks", "train", "dungeon"])(
  "in %s a hint can be sent back, and undone",
  async (game) => {
    const [first, { hint }] = await json(`${game} --seed 7`, ["hint"]);
    const [, played, undone, again] = await json(`${game} --seed 7`, [hint, "undo", hint]);
    expect(played.error).toBeUndefined();
    expect(played.state).not.toEqual(first.state);
    expect(undone.state).toEqual(first.state);
    expect(again).toEqual(played);
  },
);

test("snakes reads nothing and prints a line a turn", async () => {
  const [, ...turns] = await json("snakes 3 --seed 7", ["quit"]);
  turns.forEach(({ events }, i) =>
    expect(events[0]).toEqual({ type: "roll", player: i % 3, value: number }),
  );
  const { status, score, state } = turns.at(-1);
  expect([status, score, state.positions[state.winner]]).toEqual([
    "won",
    Math.ceil(turns.length / 3),
    99,
  ]);
});

test("the train is won at par by its hints, for 1000", async () => {
  const { status, score, state } = (await json("train --seed 7", botCommands("train"))).at(-1);
  expect([status, score, state.spent]).toEqual(["won", 1000, state.par]);
});

test("any text is a seed, and comes back as text", async () => {
  const seed = "é\x1b[2J\u009b\u202e 🎲";
  const { out } = await recre(["daleks", "--json", "--seed", seed]);
  expect(JSON.parse(out).seed).toBe(seed);
  expect(out.trim()).not.toMatch(/[\p{Cc}\u202e]/u);
});

test("with no seed, each game gets its own, which deals it again", async () => {
  const [[first], [second], [third]] = [
    await json("daleks"),
    await json("daleks"),
    await json("daleks"),
  ];
  expect(new Set([first.seed, second.seed, third.seed]).size).toBeGreaterThan(1);
  expect(await json(`daleks --seed ${first.seed}`)).toEqual([first]);
});
