// What happens to saves and scores when the computer does not cooperate.

import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import path from "node:path";
import { RECRE } from "../../../../scripts/pseudo-terminal";
import { expectRefusal, posixTest, scratch, start } from "../../../support/command";
import { json, recre } from "../../../support/in-process";
import { WAIT_TO_DIE } from "../../../support/matches";

const scoresIn = async (home) => (await json("scores", [], home))[0].scores;

describe("scores", () => {
  test("are ranked for each game and settings, with assisted games marked", async () => {
    const home = scratch();
    await recre("daleks --seed 1", WAIT_TO_DIE, home);
    await recre("daleks --seed 2", ["hint", ...WAIT_TO_DIE], home);
    await recre("daleks --seed 3 --rules bsd --width 20", Array(300).fill("t"), home);
    await recre("dungeon --seed 7 --name Ada", ["0", "undo", ...Array(40).fill("0")], home);
    await recre("snakes 2 --play", Array(2000).fill(""), home);
    await recre("dungeon --watch", [], home);

    const scores = await scoresIn(home);
    expect(Object.fromEntries(scores.map(({ seed, assisted }) => [seed, assisted]))).toEqual({
      1: false,
      2: true,
      3: false,
      7: true,
    });
    expect(scores[0].score).toBeGreaterThanOrEqual(scores[1].score);
    const { out } = await recre("scores", [], home);
    expect(out).toMatch(/Daleks \(usual settings\)\n +1\..*teleports.*\n +2\./);
    expect(out).toContain("Daleks (--rules bsd --width 20)");
    expect(out).toMatch(/Dungeon \(usual settings\)\n +1\. +\d00\* Ada, tier \d/);
    expect((await recre("scores dungeon", [], home)).out).not.toContain("Daleks");
  });

  test("stay assisted through a save", async () => {
    const home = scratch();
    await recre("daleks --seed 1", ["hint"], home);
    await recre("daleks --resume", WAIT_TO_DIE, home);
    expect(await scoresIn(home)).toMatchObject([{ assisted: true }]);
  });

  test("of games that end at once are all recorded", async () => {
    const home = scratch();
    const games = [..."abcd"].map((seed) => start(`daleks --seed ${seed}`, home));
    await Promise.all(games.map(({ printed }) => printed(">")));
    for (const { child } of games) child.stdin.end(WAIT_TO_DIE.join("\n"));
    await Promise.all(games.map(({ ended }) => ended));
    expect((await scoresIn(home)).map(({ seed }) => seed).sort()).toEqual([..."abcd"]);
  });

  test("get past the lock of a game that was killed", async () => {
    const home = scratch();
    const lock = path.join(home, "scores.json.lock");
    fs.mkdirSync(lock);
    fs.utimesSync(lock, 0, 0);
    await recre("daleks --seed 1", WAIT_TO_DIE, home);
    expect(await scoresIn(home)).toHaveLength(1);
  });

  test("in a damaged file are set aside, not overwritten", async () => {
    const home = scratch();
    fs.writeFileSync(path.join(home, "scores.json"), '{"scores": [1, 2');
    const [, aside] = /set aside as (.*)/.exec(
      (await recre("daleks --seed 1", WAIT_TO_DIE, home)).out,
    );
    expect(fs.readFileSync(aside, "utf8")).toBe('{"scores": [1, 2');
    expect(await scoresIn(home)).toHaveLength(1);
  });

  test.each(["levels", "scores"])(
    "that the menu's %s set aside are not lost in silence",
    async (entry) => {
      const home = scratch();
      fs.writeFileSync(path.join(home, "scores.json"), '{"scores": [1, 2');
      expect((await recre("", [entry], home)).out).toContain("set aside as");
    },
  );

  test("from a newer version are left alone", async () => {
    const home = scratch();
    const newer = '{"format": "recre-scores", "version": 2}';
    fs.writeFileSync(path.join(home, "scores.json"), newer);
    expect((await recre("daleks --seed 1", WAIT_TO_DIE, home)).out).toMatch(
      /not recorded.*newer Récré/,
    );
    expectRefusal(await recre("scores", [], home), /newer Récré/);
    expect(fs.readFileSync(path.join(home, "scores.json"), "utf8")).toBe(newer);
  });
});

posixTest("a full disk gives a message, keeps the old save whole, and play goes on", async () => {
  const home = scratch();
  await json("daleks --wave 40", ["save a.json"], home);
  const before = fs.readFileSync(path.join(home, "a.json"), "utf8");
  // With a limit on file size, a write stops short exactly as it does on a full disk.
  const limited = ["-c", 'ulimit -f 2; exec "$@"', "sh", process.execPath, RECRE];
  const { stdout } = spawnSync(
    "sh",
    [...limited, "daleks", "--load", "a.json", "--json", "--lang", "en"],
    {
      cwd: home,
      input: "save a.json\nt\n",
      encoding: "utf8",
    },
  );
  const [, refused, played] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(refused.error.code).toBe("diskFull");
  expect(played.state.teleports).toBe(1);
  expect(fs.readdirSync(home)).toEqual(["a.json"]);
  expect(fs.readFileSync(path.join(home, "a.json"), "utf8")).toBe(before);
});

posixTest("a read-only folder gives messages, and quit warns once before the game is lost", () => {
  const home = scratch();
  const dist = path.dirname(RECRE);
  for (const name of fs.readdirSync(dist).filter((name) => /^(recre|part-.+)\.js$/.test(name))) {
    fs.copyFileSync(path.join(dist, name), path.join(home, name));
  }
  fs.chmodSync(home, 0o555);
  // Root may write anywhere, so it plays as nobody, with a Node that nobody can run.
  const asRoot = process.getuid() === 0;
  if (asRoot) fs.copyFileSync(process.execPath, path.join(home, "node"));
  const play = (lines) =>
    spawnSync(
      asRoot ? "./node" : process.execPath,
      ["recre.js", "daleks", "--seed", "7", "--lang", "en"],
      {
        ...{ cwd: home, env: { RECRE_HOME: home }, uid: asRoot ? 65534 : undefined },
        input: lines.join("\n"),
        encoding: "utf8",
      },
    );
  const [left, lost] = [play(["save", "quit", "t", "quit", "5"]), play(WAIT_TO_DIE)];
  fs.chmodSync(home, 0o755);

  expect(left.stdout).toMatch(
    /Not saved.*read-only[^]*quit again[^]*You teleport[^]*could not be kept/,
  );
  expect(left.stdout).not.toContain("You wait");
  expect(lost.stdout).toMatch(/Game over.*\nThe score was not recorded.*read-only/);
  expect([left.status, lost.status]).toEqual([0, 0]);
});

posixTest("a game killed while it saves leaves the old save or the new, never a mix", async () => {
  const home = scratch();
  await json("daleks --width 200 --height 200 --wave 1000", ["save a.json"], home);
  const { child, ended } = start("daleks --load a.json", home);
  // The first change in the folder is the start of the write.
  const watcher = fs.watch(home, () => child.kill("SIGKILL"));
  child.stdin.write(`t\n${"save a.json\n".repeat(50)}`);
  expect(await ended).toBe("SIGKILL");
  watcher.close();
  const [{ notice, state }] = await json("daleks --load a.json", [], home);
  expect(notice).toBe("Game loaded.");
  expect([0, 1]).toContain(state.teleports);
});

posixTest("saving through a link keeps the link", async () => {
  const home = scratch();
  await json("daleks --seed 7", ["save real.json"], home);
  fs.symlinkSync("real.json", path.join(home, "link.json"));
  await json("daleks --seed 7", ["t", "save link.json"], home);
  expect((await json("daleks --load real.json", [], home))[0].state.teleports).toBe(1);
});
