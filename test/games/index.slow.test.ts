// Follows "Adding a sixth game" in a copy of the sources, then plays the command that they make.

import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";
import { argsOf, expectRefusal, scratch } from "../support/command";
import { describeInTerminal, openTerminal, press } from "../support/terminal";
import { ROOT } from "../support/paths";

const copy = scratch();
const inCopy = (file) => path.join(copy, file);

/** Copies the example into games/ under a name, and lists it. `edit` changes each of its files. */
function addGame(folder, exported, edit = (text) => text) {
  fs.mkdirSync(inCopy(`games/${folder}`));
  for (const file of fs.readdirSync(path.join(ROOT, "examples/nim"))) {
    const text = fs.readFileSync(path.join(ROOT, "examples/nim", file), "utf8");
    fs.writeFileSync(inCopy(`games/${folder}/${file}`), edit(text));
  }
  fs.appendFileSync(inCopy("games/index.ts"), `export { ${exported} } from "./${folder}";\n`);
}

beforeAll(() => {
  for (const source of [
    "classroom",
    "common",
    "desktop/src",
    "exercises",
    "games",
    "memory",
    "bots",
    "microbit",
    "package.json",
  ]) {
    fs.cpSync(path.join(ROOT, source), inCopy(source), { recursive: true });
  }
  addGame("nim", "nim");
  // A hyphen in its name, options named as those of snakes, and no words for any of them.
  addGame("last-stick", "nim as lastStick", (text) =>
    text
      .replace('name: "nim"', 'name: "last-stick"')
      .replace(/settings: \{\n[^]*?\n {2}\},/, "settings: {},")
      .replace(/\bsticks\b/g, "board")
      .replace(/\breach\b/g, "last"),
  );
  buildSync({
    entryPoints: [inCopy("desktop/src/cli/main.ts")],
    outfile: inCopy("recre.js"),
    nodePaths: ["node_modules", "desktop/node_modules"].map((folder) => path.join(ROOT, folder)),
    tsconfig: path.join(ROOT, "tsconfig.json"),
    bundle: true,
    platform: "node",
  });
});

function play(call, lines, home) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [inCopy("recre.js"), ...argsOf(call)],
    {
      cwd: home,
      env: { LC_ALL: "en_US.UTF-8", RECRE_HOME: home },
      input: lines.join("\n"),
      encoding: "utf8",
    },
  );
  return { status, out: stdout, err: stderr };
}

test("it plays by lines, with undo, saves and scores", () => {
  const home = scratch();
  const { out } = play("nim --sticks 6", ["take 9", "1", "undo", "hint", "2", "save a.json"], home);
  expect(out).toMatch(/Sticks left: 6[^]*3 at most[^]*Undone: take 1[^]*has no "hint"[^]*Saved in/);
  const left = /Sticks left: (\d)/.exec(play("nim --load a.json", [], home).out)[1];
  expect(play("nim --load a.json --lang fr", [left], home).out).toContain("Tu as gagné !");
  expect(play("scores nim", [], home).out).toMatch(/Nim \(--sticks 6\)\n +1\. +\d\* \d sticks/);
});

test("it plays by JSON", () => {
  const lines = play("nim --json --sticks 4", ["1"], scratch()).out.trim().split("\n");
  expect(JSON.parse(lines[1])).toMatchObject({
    game: "nim",
    status: "lost",
    state: { left: 0, taken: 1 },
    events: [
      { type: "take", count: 1 },
      { type: "reply", count: 3 },
    ],
  });
});

test("a hyphen, options named board and last, and missing labels are no traps", () => {
  const home = scratch();
  const { out } = play("last-stick --board 30 --last 5", ["1"], home);
  expect(out).toContain("Sticks left: 30. A turn takes 1 to 5.");
  expect(play("last-stick --resume", [], home).out).toMatch(/loaded[^]*Sticks left: 24/);
  expectRefusal(play("last-stick --board a.csv", [], home), /--board.*from 2 to 99/);
});

describeInTerminal("it is in the menu", () => {
  test("and plays on the full screen from its words", async () => {
    const terminal = await openTerminal([inCopy("recre.js"), "--seed", "7"], /7 {2}Nim/, {
      program: process.execPath,
    });
    await press(terminal, "7", "Sticks left: 21");
    await press(terminal, "2\r", /Sticks left: 16[^]*You take 2[^]*The computer takes 3/);
  });
});
