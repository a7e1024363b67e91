// The site's main paths, in the two engines that are not Chromium's.

import { readFileSync } from "node:fs";
import path from "node:path";
import { parseExercise } from "../../exercises/format/read";
import { addressOfExercise } from "../../web/src/exercises/link";
import { botCommands, newSession } from "../support/matches";
import { describeInOtherBrowsers } from "../support/other-browsers";
import { FIXTURES, ROOT } from "../support/paths";
import { valueOf } from "../support/rules";

jest.setTimeout(300_000);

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

  test("a program is compiled and run from a disk", async () => {
    await tab.open("#/run", "disk");
    await tab.upload("input[type=file]", path.join(ROOT, "main.py"));
    await boardShows("D");
    await tab.press("a");
    await boardShows("X");
  });

  test("an exercise opens from its link on a disk, and checks a program", async () => {
    const text = readFileSync(path.join(FIXTURES, "exercises", "lives-v1.yaml"), "utf8");
    await tab.open(addressOfExercise(valueOf(parseExercise(text))), "disk");
    await tab.upload("input[type=file]", path.join(ROOT, "main.ts"));
    await tab.shows(".exercise-why", "Expected: 2.");
  });

  test("a hand-in is marked", async () => {
    await tab.open("#/check?exercise=memory");
    await tab.upload("input[type=file]", path.join(ROOT, "main.ts"));
    await tab.shows("dialog button:enabled", "Mark");
    await tab.evaluate(`document.querySelector("dialog form").requestSubmit()`);
    await tab.shows(".marks-criteria > [data-criterion=hard-win]");
    const hardWin = `[...document.querySelectorAll(".marks-criteria > li")]
      .find((row) => row.dataset.criterion === "hard-win").firstChild.textContent`;
    expect(await tab.evaluate(hardWin)).toMatch(/pass/i);
  });
});
