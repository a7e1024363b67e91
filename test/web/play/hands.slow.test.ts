// Fingers and keys do what the player meant, and no more.

import { gameNamed } from "../../../games/catalogue";
import { newSession } from "../../support/matches";
import {
  boardOf,
  describeSite,
  endingOf,
  middleOf,
  PHONE,
  press,
  pressKeys,
  saveOf,
  saying,
  tapsAt,
  timeAgo,
  typeOrders,
} from "../../support/site";

const SHORT_PHONE = { ...PHONE, viewport: { width: 360, height: 560 } };
const [lot] = newSession("train").match.state.lots;

describeSite("hands on the site", (site) => {
  test("a double tap on Go does not work the crane that takes its place, but a later tap does", async () => {
    for (const [times, moves] of [
      [[0, 200, 400], 1],
      [[0, 700], 2],
    ] as const) {
      const page = await site.visit("#/train?seed=7", { screen: SHORT_PHONE });
      await boardOf(page);
      const load = await page.locator('[data-control="load"]').boundingBox();
      while (
        !(await page.getByRole("button", { name: `Go to ${lot.position}`, exact: true }).count())
      ) {
        await pressKeys(page, "n");
      }
      const go = await page.locator('[data-control="go"]').boundingBox();
      expect(go.x + 1).toBeLessThan(load.x + load.width);
      await tapsAt(page, [(go.x + load.x + load.width) / 2, go.y + go.height / 2], ...times);
      expect((await saveOf(page)).moves).toHaveLength(moves);
    }
  });

  test("quick taps repeat a move, and a thumb that goes on tapping leaves the end screen alone", async () => {
    const page = await site.visit("#/dungeon?seed=7", { screen: SHORT_PHONE });
    await boardOf(page);
    const spot = await middleOf(page.locator('[data-move="2"]'));
    const { match } = newSession("dungeon");
    while (match.status === "playing") match.playAll(["2"]);
    await tapsAt(page, spot, ...match.moves.map((_, i) => i * 200));
    const ending = await endingOf(page);
    await tapsAt(page, spot, ...Array.from({ length: 8 }, (_, i) => i * 700));
    expect(await ending.isVisible()).toBe(true);
    expect(await ending.locator(".button:visible").allTextContents()).toEqual([
      "",
      "Play again",
      "Undo the last move",
    ]);
    await pressKeys(page, "Shift");
    await press(page, "Undo the last move");
    await saying(page, "Undone: Support.");
    expect(await saveOf(page)).toMatchObject({ moves: match.moves.slice(1), assisted: true });
  });

  test("a finger's double tap rolls for one player, and not for the next", async () => {
    const page = await site.visit("#/snakes?seed=7&players=2", { screen: SHORT_PHONE });
    await boardOf(page);
    const [x, y] = await middleOf(page.locator('[data-move="roll"]'));
    const browser = await page.context().newCDPSession(page);
    const start = await timeAgo(page, 1000);
    for (const time of [0, 200, 1000]) {
      const timestamp = (start + time) / 1000;
      const touchPoints = [{ x, y }];
      await browser.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints,
        timestamp,
      });
      await browser.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp,
      });
    }
    expect((await saveOf(page)).moves).toHaveLength(2);
  });

  test("after a click on a button, Space plays the game's usual move", async () => {
    const page = await site.visit("#/dungeon?seed=7");
    await page.locator('[data-move="2"]').click();
    await pressKeys(page, "Space");
    await press(page, "Help");
    await pressKeys(page, "Escape", "Space");
    await page.locator('[data-move="2"]').focus();
    await pressKeys(page, "Space");
    expect((await saveOf(page)).moves).toEqual(["2", "0", "0", "2"]);
  });

  test("no plain letter downloads, u does what it does when typed, and Ctrl+Z undoes", async () => {
    const page = await site.visit("#/train?seed=7");
    const downloads = jest.fn();
    page.on("download", downloads);
    await typeOrders(page, `g ${lot.position} l f 1 f 1`);
    await pressKeys(page, "Control+z", "Escape", "s", "u");
    const { moves, state } = await saveOf(page);
    expect([moves.length, state.position, state.load]).toEqual([4, lot.position + 1, 0]);
    expect(downloads).toHaveBeenCalledTimes(1);
  });

  test("l lists the dungeon's potions, to choose by number or by arrows", async () => {
    const page = await site.visit("#/dungeon?seed=7");
    await boardOf(page);
    for (const keys of [["3"], ["ArrowDown", "Enter"]]) {
      await pressKeys(page, "l");
      await page.getByRole("dialog", { name: "Potions" }).waitFor();
      await pressKeys(page, ...keys);
      await page.getByRole("dialog").waitFor({ state: "detached" });
    }
    await pressKeys(page, "Space");
    expect((await saveOf(page)).moves).toEqual(["drink attack", "drink defence", "0"]);
  });

  test.each(["en", "fr"] as const)(
    "the dungeon's buttons differ, and can be read (%s)",
    async (lang) => {
      const page = await site.visit("#/dungeon?seed=7", { screen: SHORT_PHONE, lang });
      await boardOf(page);
      const names = await page.locator(".dungeon-controls span").allTextContents();
      expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(8);
      const sizes = await page
        .locator(".dungeon-controls :is(span, small, b)")
        .evaluateAll((all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize)));
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
    },
  );

  test("a short phone gives three quarters of its height to a level, and has Home in the menu", async () => {
    const [level] = gameNamed("daleks").levels.shipped;
    const page = await site.visit(`#/daleks?level=${level.name}`, { screen: SHORT_PHONE });
    expect((await (await boardOf(page)).boundingBox()).height).toBeGreaterThan(420);
    await saying(page, level.title.en);
    await press(page, "Menu");
    await press(page, "Home");
    await page.locator(".cards").waitFor();
  });
});
