// What holds for every call, whatever its command.

import { spawnSync } from "node:child_process";
import { shellWord } from "../../../../desktop/src/cli/call/invocation";
import { expectRefusal, posixTest } from "../../../support/command";
import { recre } from "../../../support/in-process";

test.each([
  ["daleks --seed 1 --seed 2", /--seed is given twice, as "1" and as "2"/],
  ["daleks --rules bsd --rules risky", /--rules is given twice/],
  ["analyse snakes --seed 7", /--seed has no effect on analyse/],
  ["--seed 7 classer .", /--seed has no effect on rank/],
  ["web --out site --seed 7", /A seed goes in a game's address/],
])("no option is silently dropped: %s", async (call, message) => {
  expectRefusal(await recre(call), message);
});

test("the bot's reason comes before its move", async () => {
  const { out } = await recre("dungeon --watch --plain --seed 7 --no-art");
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
