// What holds for every call, whatever its command.

import { spawnSync } from "node:child_process";
import { existsSync, openSync } from "node:fs";
import { shellWord } from "../../../../desktop/src/cli/call/invocation";
import { RECRE } from "../../../../scripts/pseudo-terminal";
import { expectRefusal, json, posixTest, recre } from "../../../support/command";

test.each([
  ["daleks --seed 1 --seed 2", /--seed is given twice, as "1" and as "2"/],
  ["daleks --rules bsd --rules risky", /--rules is given twice/],
  ["analyse snakes --seed 7", /--seed has no effect on analyse/],
  ["--seed 7 classer .", /--seed has no effect on rank/],
  ["web --out site --seed 7", /A seed goes in a game's address/],
])("no option is silently dropped: %s", (call, message) => {
  expectRefusal(recre(call), message);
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

test("the bot's reason comes before its move", () => {
  const { out } = recre("dungeon --watch --plain --seed 7 --no-art");
  expect(/Bot: .*|.* (hits?|attacks?) .*/.exec(out)[0]).toMatch(/^Bot: /);
  expect(out.slice(out.lastIndexOf("Bot: ")).split("\n").length).toBeGreaterThan(3);
});

posixTest("a word of a suggested command reaches the program as it is", () => {
  const words = ["plain", "a b", "l'école", '"', "$HOME", "`id`", "a\\", "!!", "*", "é;ls", ""];
  const script = `printf '%s\\n' ${words.map((word) => shellWord(word)).join(" ")}`;
  expect(spawnSync("sh", ["-c", script], { encoding: "utf8" }).stdout).toBe(
    `${words.join("\n")}\n`,
  );
  expect(["C:\\a b", "$x'"].map((word) => shellWord(word, "win32"))).toEqual([
    '"C:\\a b"',
    "'$x'''",
  ]);
});
