// The site's main paths, in the two engines that are not Chromium's.

import { readFileSync } from "node:fs";
import path from "node:path";
import { serveFolder } from "../../desktop/src/server/static-server";
import { parseExercise } from "../../exercises/format/read";
import { SITE_FOLDER } from "../../scripts/site-visitor";
import { addressOfExercise } from "../../web/src/exercises/link";
import { makeAddress } from "../../web/src/shell/address";
import { botCommands, newSession } from "../support/matches";
import { describeInOtherBrowsers } from "../support/other-browsers";
import { FIXTURES } from "../support/paths";
import { valueOf } from "../support/rules";
import { until } from "../support/until";

jest.setTimeout(300_000);

const COUNTERS = path.join(FIXTURES, "exercises", "answers", "counter");
const IN_WORKSHOP = makeAddress(
  "workshop/course/1",
  {},
  { "program.py": readFileSync(path.join(FIXTURES, "workshop", "hand-in-1.py")) },
);

describeInOtherBrowsers("the site", (tab) => {
  async function play(address, copy) {
    await tab.open(address, copy);
    await tab.click(".dialog-foot button");
  }

  const boardShows = (letter) => tab.shows(`svg[aria-label$="“${letter}”"]`);

  test.each([
    ["daleks", "http", "5", "5"],
    ["snakes", "disk", "roll", " "],
    ["dungeon", "file", "0", "0"],
  ])(
    "%s (%s) ends as the rules say, by its keys and across a reload",
    async (game, copy, command, key) => {
      const { match, words } = newSession(game);
      await play(`#/${game}?seed=7`, copy);
      while (match.status === "playing") {
        match.playAll([command]);
        await tab.press(key);
        if (match.moves.length !== 2) continue;
        await tab.reload();
        await tab.shows(".message", "Welcome back");
      }
      await tab.shows(".ending", words.ending(match.state, match.score));
    },
  );

  test("the train is won from a disk by following the hints", async () => {
    await play("#/train?seed=7&lots=1", "disk");
    for (let left = botCommands("train", { lots: 1 }).length; left > 0; left--) {
      await tab.click(".tool");
      await tab.click(".message.hint .button");
    }
    await tab.shows(".ending", "Score 1000");
  });

  test("the memory game plays from a disk", async () => {
    await play("#/memory", "disk");
    await boardShows("D");
    await tab.click(".microbit-B");
    await boardShows("S");
    await tab.press(" ");
    await tab.shows("[data-phase=watching], [data-phase=picking]");
  });

  test("a MicroPython program is run from a disk", async () => {
    await tab.open("#/run", "disk");
    await tab.upload("input[type=file]", path.join(COUNTERS, "micropython-1-right-5.py"));
    await boardShows("0");
    await tab.press("a");
    await boardShows("1");
  });

  test("an exercise opens from its link on a disk, and checks a MakeCode program", async () => {
    const text = readFileSync(path.join(FIXTURES, "exercises", "lives-v1.yaml"), "utf8");
    await tab.open(addressOfExercise(valueOf(parseExercise(text))), "disk");
    await tab.upload("input[type=file]", path.join(COUNTERS, "makecode-1-right-1.ts"));
    await tab.shows(".exercise-why", "Expected: 2.");
  });

  test("a hand-in is marked", async () => {
    await tab.open("#/check?exercise=counter");
    await tab.upload("input[type=file]", path.join(COUNTERS, "micropython-1-right-5.py"));
    await tab.shows("dialog button:enabled", "Mark");
    await tab.evaluate(`document.querySelector("dialog form").requestSubmit()`);
    const row = ".marks-criteria > [data-criterion=floor]";
    await tab.shows(row);
    expect(await tab.evaluate(`document.querySelector("${row}").firstChild.textContent`)).toMatch(
      /pass/i,
    );
  });

  test("the workshop opens a program in blocks from a disk, and runs it", async () => {
    await tab.open(IN_WORKSHOP, "disk");
    await tab.shows(".start .call_forward");
    await tab.click(".workshop-controls .primary");
    await tab.shows(".workshop-verdict", "The program has ended, but the game has not.");
  });

  test("once opened, the workshop runs Python with the server gone", async () => {
    const server = await serveFolder(SITE_FOLDER, 0);
    try {
      await tab.open(IN_WORKSHOP, server.url);
      await until(() => tab.evaluate(`caches.match("opened/workshop").then(Boolean)`), "its copy");
    } finally {
      await server.close();
    }
    await tab.reload();
    await tab.shows(".start .call_forward");
    await tab.click(".workshop-modes button:last-child");
    await tab.click(".cm-content");
    await tab.press("x");
    await tab.click(".workshop-controls .primary");
    await tab.shows(".workshop-verdict", "NameError");
    expect(await tab.evaluate(`document.querySelector(".line-at-fault").textContent`)).toBe("x");
  });
});
