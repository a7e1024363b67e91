import { existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expectRefusal, posixTest, scratch, start } from "../../../support/command";
import { json, recre } from "../../../support/in-process";
import { PICTURE } from "../../../support/files";
import { botCommands, WAIT_TO_DIE } from "../../../support/matches";
import { saveAfter } from "../../../support/saves";

const states = (lines) => lines.map(({ state, score, status }) => ({ state, score, status }));
const lastState = async (call, lines, home = scratch()) =>
  (await json(call, lines, home)).at(-1).state;

describe.each([
  ["daleks", "daleks", ["t", "5", "t", "t", "5", "t"]],
  ["train", "train", botCommands("train", {}, "7", 6)],
  ["snakes 3 --play", "snakes --play", Array(6).fill("roll")],
  ["dungeon", "dungeon", ["0", "d 5", "2", "0", "1", "0"]],
])("%s", (call, reopen, moves) => {
  test("a loaded game goes on exactly as the unbroken one, and replays", async () => {
    const home = scratch();
    const unbroken = await json(`${call} --seed 7`, moves);
    await json(`${call} --seed 7`, [...moves.slice(0, 3), 'save "ma partie.json"'], home);
    const loaded = await json(
      [...reopen.split(" "), "--load", "ma partie.json"],
      moves.slice(3),
      home,
    );
    expect(states(loaded)).toEqual(states(unbroken.slice(3)));
    expect(states(await json(["replay", "ma partie.json"], [], home))).toEqual(
      states(unbroken.slice(0, 4)),
    );
  });
});

test("undo goes back through a load, down to the deal", async () => {
  const home = scratch();
  const played = await json("daleks --seed 7", ["t", "t", "save a.json"], home);
  const undone = await json("daleks --load a.json", ["undo", "undo", "undo"], home);
  expect(states(undone.slice(0, 3))).toEqual(states(played.slice(0, 3).reverse()));
  expect(undone[3].error.code).toBe("nothingToUndo");
});

describe("an unfinished game is kept", () => {
  const afterOneMove = () => lastState("daleks --seed 7", ["t"]);

  test.each([
    ["quit", ["t", "quit", "t"]],
    ["the end of input", ["t"]],
  ])("on %s", async (_, lines) => {
    const home = scratch();
    expect((await recre("daleks --seed 7", lines, home)).out).toContain("recre daleks --resume");
    expect(await lastState("daleks --resume", [], home)).toEqual(await afterOneMove());
  });

  posixTest.each(["SIGINT", "SIGTERM", "SIGHUP"])("on %s", async (signal) => {
    const home = scratch();
    const { child, ended, printed } = start("daleks --seed 7", home);
    child.stdin.write("t\n");
    await printed("You teleport");
    child.kill(signal);
    expect(await ended).toBe(0);
    expect(await lastState("daleks --resume", [], home)).toEqual(await afterOneMove());
  });

  test("beside the others, and a mere look at a new game does not hide it", async () => {
    const home = scratch();
    await recre("daleks --seed older", ["t"], home);
    await recre("daleks --seed 7", ["t"], home);
    await recre("daleks --seed glance", [], home);
    expect((await recre("daleks --resume", WAIT_TO_DIE, home)).out).toMatch(
      /Seed 7\n[^]*Game over/,
    );
    expect((await json("daleks --resume", [], home))[0].seed).toBe("older");
  });

  test("once, however often it is resumed", async () => {
    const home = scratch();
    await recre("daleks --seed 7", [], home);
    for (let i = 0; i < 3; i++) await recre("daleks --resume", ["t"], home);
    expect(readdirSync(path.join(home, "saves"))).toHaveLength(1);
    expect((await lastState("daleks --resume", [], home)).teleports).toBe(3);
  });
});

describe("the dungeon's y", () => {
  test("loads a game saved before the hero died", async () => {
    const home = scratch();
    await recre("dungeon --seed 7", ["n", "Ada", "0", "0", "save", ...Array(40).fill("0")], home);
    expect((await recre("dungeon", ["y"], home)).out).toMatch(/Game loaded[^]*Ada[^]*Tier 2\/12/);
  });

  test("lists several, and takes a file too", async () => {
    const home = scratch();
    await recre("dungeon --name Ada", ["0", "save ada.json"], home);
    await recre("dungeon --name Bob", ["0"], home);
    const { out } = await recre("dungeon", ["oui", "f", "nope.json", "ada.json"], home);
    expect(out).toMatch(
      /1 .*Bob.*\n {2}2 .*Ada[^]*There is no file nope.json[^]*Game loaded[^]*Ada/,
    );
  });
});

describe("a save that has been changed", () => {
  const good = saveAfter("daleks", ["t", "t"], {}, "é");
  const edited = (change) => JSON.stringify({ ...JSON.parse(good), ...change });
  function holding(content) {
    const home = scratch();
    writeFileSync(path.join(home, "a.json"), content);
    return home;
  }

  test.each([
    ["BOM and CRLF", `\ufeff${good.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\ufeff${good}`, "utf16le")],
  ])("by Notepad, to %s, opens whole", async (_, content) => {
    const [, undone] = await json("daleks --load a.json", ["undo"], holding(content));
    expect(undone).toMatchObject({ seed: "é", undone: "t", state: { teleports: 1 } });
  });

  test.each([
    ["truncated", good.slice(0, good.length / 2), /a.json is truncated/],
    ["in Windows-1252", Buffer.from(good, "latin1"), /a.json is not UTF-8 text: .* save it again/],
    ["a picture", PICTURE, /a.json is not a Récré save/],
    ["empty", "", /a.json is truncated/],
    ["no save", "Dear diary", /a.json is not a Récré save/],
    ["newer", edited({ version: 99 }), /newer Récré \(format version 99\)/],
    ["another game's", edited({ game: "train" }), /another game, train/],
    [
      "impossible",
      good.replace('"zappers": 1', '"zappers": -1'),
      /impossible game \(see "state.zappers"\)/,
    ],
    ["stuck dice", edited({ random: [0, 0, 0, 0] }), /impossible game \(see "random"\)/],
  ])("to %s is refused by name and left untouched", async (_, content, message) => {
    const home = holding(content);
    expectRefusal(await recre("daleks --load a.json", [], home), message);
    expect(readFileSync(path.join(home, "a.json")).equals(Buffer.from(content))).toBe(true);
  });

  test("to more than 64 MB is refused", async () => {
    const home = holding(good);
    truncateSync(path.join(home, "a.json"), 64 * 2 ** 20 + 1);
    expectRefusal(await recre("daleks --load a.json", [], home), /too large: the limit is 64 MB/);
  });

  test("so that its moves lead elsewhere still loads, and undo stops there", async () => {
    const home = holding(edited({ moves: ["5", "nonsense"] }));
    expect((await recre("daleks --load a.json", [], home)).out).toContain("undo stops here");
    expectRefusal(await recre("replay a.json", [], home), /cannot be replayed/);

    const [loaded] = await json("daleks --load a.json", ["t", "save a.json"], home);
    const [, undone, refused] = await json("daleks --load a.json", ["undo", "undo"], home);
    expect(undone.state).toEqual(loaded.state);
    expect(refused.error.message).toContain("undo stops here");
  });

  test("keeps its own settings", async () => {
    expect(
      (await recre("daleks --load a.json --width 30 --seed é", [], holding(good))).status,
    ).toBe(0);
    expectRefusal(
      await recre("daleks --load a.json --width 31", [], holding(good)),
      /--width differs/,
    );
  });
});

test("save FILE does not replace what is not a save of this game, and play goes on", async () => {
  const home = scratch();
  writeFileSync(path.join(home, "essay.txt"), "My holidays");
  await json("train", ["save train.json"], home);
  const lines = await json(
    "daleks --seed 7",
    ["save essay.txt", "save train.json", "save .", "save no/a.json", "5"],
    home,
  );
  expect(lines.slice(1).map((line) => line.error?.code)).toEqual([
    "wouldReplace",
    "wouldReplace",
    "notAFile",
    "noFolder",
    undefined,
  ]);
  expect(readFileSync(path.join(home, "essay.txt"), "utf8")).toBe("My holidays");
});

test("a finished game leaves a replay, and nothing to resume", async () => {
  const home = scratch();
  const { out } = await recre("daleks --seed 7", WAIT_TO_DIE, home);
  const [, file] = /recre replay "(.*)"/.exec(out);
  expect(existsSync(file)).toBe(true);
  expect((await recre(["replay", file], [], home)).out).toContain(/Game over.*/.exec(out)[0]);
  expectRefusal(await recre("daleks --resume", [], home), /no game to resume/);
});

test("each pupil's finished game keeps the file that its last line names", async () => {
  const home = scratch();
  const files = [];
  for (const name of ["Zoé/..", "Bob", "Bob"]) {
    const { out } = await recre(
      ["dungeon", "--seed", "7", "--name", name],
      Array(40).fill("0"),
      home,
    );
    files.push(/recre replay "(.*)"/.exec(out)[1]);
  }
  expect(new Set(files).size).toBe(3);
  expect(path.relative(home, files[0])).toMatch(/^finished.dungeon-Zoé-\w+\.json$/);
  expect(JSON.parse(readFileSync(files[0], "utf8")).state.settings.name).toBe("Zoé/..");
});
