// Coming back to the memory game. slot.test.ts tries positions of every kind.
import type { Page } from "playwright-core";
import sample from "../../../fixtures/site/memory-1.json";
import { browserBoard } from "../../../memory/boards/browser";
import { Player } from "../../../memory/player";
import { describeSite, expectAccessible, PHONE, press } from "../../../support/site";

const legend = (page: Page, text: string) =>
  page.locator(".memory-legend").filter({ hasText: text }).waitFor();
// It looks at each frame, so it cannot miss a picture that passes.
const shows = (page: Page, name: string) =>
  page.waitForFunction(
    (name) => document.querySelector(".microbit-face svg")?.ariaLabel.includes(name),
    name,
  );

describeSite("keeping the memory game", (site) => {
  /** A visitor's home page, with this in the browser's storage. */
  async function visitWith(position, visit = {}) {
    const page = await site.visit("#/", visit);
    await page.locator(".cards").waitFor();
    const text = JSON.stringify(position);
    await page.evaluate(
      (text) => localStorage.setItem("recre/memory/a.json", `1 a\n${text}`),
      text,
    );
    return page;
  }

  test("a reload shows the pictures again, then keeps the picks, then the score", async () => {
    const page = await site.visit("#/memory");
    const board = await browserBoard(page);
    async function reloaded() {
      await board.wait(0);
      await page.reload();
      await page.locator(".microbit").waitFor();
      await board.wait(0);
      return new Player(board);
    }
    let player = new Player(board);
    await player.sees("D");
    await player.startGame();
    const seen = [await player.look(), await player.look()];

    player = await reloaded();
    expect(await player.memorise()).toEqual(seen);
    await player.pickAll([seen[0]]);
    await player.sees("Heart");
    await player.press("A");

    player = await reloaded();
    await player.sees("Square");
    await legend(page, "picture 2 of 2");
    await player.press("B");
    await player.sees("Heart");
    await player.pickAll([seen[1]]);
    await player.pickAll(await player.memorise());
    await player.reads("C");

    player = await reloaded();
    await player.sees("S");
    expect(await page.locator(".memory-result").textContent()).toMatch(/^Score 4Well done/);
  });

  test("a link asks first, two tabs keep a game each, and New game gives one up", async () => {
    const one = await visitWith(sample, { screen: PHONE, lang: "fr" });
    await press(one, "Mémoire");
    await one.getByRole("heading", { name: "Te revoilà" }).waitFor();
    await expectAccessible(one);
    await press(one, "Continuer");

    const two = await one.context().newPage();
    await two.goto(`${one.url()}?seed=7`);
    await two.getByRole("button", { name: "Continuer" }).click();
    const tabs = [
      [one, "b", "cœur"],
      [two, "a", "triangle"],
    ] as const;
    for (const [page, key, picture] of tabs) {
      await page.bringToFront();
      await page.keyboard.press(key);
      await shows(page, picture);
      // The second tab learns of what the first has stored a moment later.
      await two.waitForFunction(() => localStorage["recre/memory/a.json"].includes('"Heart"'));
    }
    for (const [page, , picture] of tabs) {
      await page.bringToFront();
      await page.reload();
      await shows(page, picture);
    }

    await two.goto(`${one.url()}?seed=8`);
    await shows(two, "D »");
    await two.goto(one.url());
    await two.getByRole("button", { name: "Nouvelle partie" }).click();
    await shows(two, "D »");
    const kept = await two.evaluate(() => Object.values(localStorage).join());
    expect(kept.match(/"picks"/g)).toHaveLength(1);
  });

  test("its card continues a game, Reset asks first, and the score becomes the best", async () => {
    const page = await visitWith(sample, { screen: PHONE });
    const status = (text) => page.locator(".memory-status").filter({ hasText: text }).waitFor();
    await page.reload();
    await page.locator(".card-resume").click();
    await status("Round 2/3Score 4Lives ♥♡");
    await expectAccessible(page);
    await page.keyboard.press("r");
    await press(page, "Play on");
    await shows(page, "giraffe");
    await press(page, "Share");
    const link = await page.locator("dialog input").inputValue();
    await press(page, "Close");
    await page.locator(".microbit-B").click();
    await shows(page, "heart");
    await page.locator(".microbit-both").click();
    await legend(page, "skip the message");
    await page.keyboard.press("b");
    await status("Difficulty HardBest 4/9");

    await page.goto(link);
    await shows(page, "“D”");
    await status("Difficulty HardBest 4/9");
    await page.keyboard.press("b");
    await shows(page, "“S”");
    await Promise.all([shows(page, "triangle"), page.locator(".microbit-both").click()]);
    await press(page, "Reset");
    await press(page, "Give up");
    await status("Difficulty EasyBest –");
  });

  test("a game that this version deals differently is told as lost, and a new one plays", async () => {
    const page = await visitWith({ ...sample, random: [1, 2, 3, 4] });
    await press(page, "Memory");
    await page.getByRole("alert").filter({ hasText: "cannot go on with the game" }).waitFor();
    await page.keyboard.press("b");
    await shows(page, "“S”");
  });

  test("with full storage it says so once, and goes on", async () => {
    const page = await site.visit("#/");
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await press(page, "Memory");
    await page.getByRole("alert").filter({ hasText: "storage is full" }).waitFor();
    await press(page, "Close");
    await page.keyboard.press("b");
    await shows(page, "“S”");
    expect(await page.locator(".notice").count()).toBe(0);
  });
});
