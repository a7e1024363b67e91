// What only the built command, in a process of its own, can show.

import { spawnSync } from "node:child_process";
import { existsSync, openSync, readdirSync } from "node:fs";
import { version } from "../../../package.json";
import { RECRE } from "../../../scripts/pseudo-terminal";
import { expectRefusal, json, recre, scratch, start } from "../../support/command";
import { WAIT_TO_DIE } from "../../support/matches";

test("--version gives the package's, and a wrong call one line", () => {
  expect(recre("--version")).toEqual({ status: 0, out: `${version}\n`, err: "" });
  expectRefusal(recre("daleks --resume"), /no game to resume/);
});

test("games and commands answer to their French names", () => {
  expect(json("donjon --seed 7 --seed 7")[0].game).toBe("dungeon");
  expect(json("analyser serpents")[0].game).toBe("snakes");
  expect(json("simuler donjon --games 1")[0].game).toBe("dungeon");
  expect(json("scores donjon")).toEqual([{ scores: [] }]);
  expect(recre("mémoire --seed 7").out).toBe(recre("memory --seed 7").out);
  expect(recre("aide serpents").out).toContain("--board");
});

(existsSync("/dev/full") ? test : test.skip)("output that is lost is an error", () => {
  const { status, stderr } = spawnSync(
    process.execPath,
    [RECRE, "analyse", "snakes", "--json", "--lang", "en"],
    {
      stdio: ["ignore", openSync("/dev/full", "w"), "pipe"],
      encoding: "utf8",
    },
  );
  expect(stderr).toMatch(/^recre: The output could not be written \(ENOSPC\).*\n$/);
  expect(status).toBe(1);
});

test.each(["daleks --watch", "snakes 6 --json", "daleks --json", "--help"])(
  "%s ends quietly when its reader leaves",
  async (call) => {
    const { child, seen, ended } = start(call);
    child.stdout.destroy();
    child.stdin.write("5\n5\n");
    expect(await ended).toBe(0);
    expect(seen.err).toBe("");
  },
);

test("JSON play ends with the game even if the input stays open, and writes no file", async () => {
  const home = scratch();
  const { child, seen, ended } = start("daleks --seed 7 --json", home);
  child.stdin.write(`${WAIT_TO_DIE.join("\n")}\n`);
  expect(await ended).toBe(0);
  expect(seen.out.match(/"status":"lost"/g)).toHaveLength(1);
  json("daleks --seed 7", ["5", "quit"], home);
  expect(readdirSync(home)).toEqual([]);
});
