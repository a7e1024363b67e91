// No game is lost: to a reload, another tab, a bad address or file, or a browser that keeps nothing.

import type { Page } from "playwright-core";
import { gameNamed } from "../../../games/catalogue";
import { makeSave } from "../../../games/core/storage/save-format";
import { newSession } from "../../support/matches";
import {
  boardOf,
  chooseFiles,
  describeSite,
  endingOf,
  press,
  pressKeys,
  saveOf,
  typeOrders,
} from "../../support/site";

async function play(page: Page, ...keys: string[]) {
  await boardOf(page);
  await pressKeys(page, ...keys);
}

async function movesOf(page: Page) {
  await boardOf(page);
  return (await saveOf(page)).moves.join("");
}

async function newTab(page: Page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

const alertOf = (page: Page, text) => page.getByRole("alert").filter({ hasText: text }).waitFor();
const asFile = (name, text) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });

describeSite("keeping and sharing on the site", (site) => {
  test.each(["http", "disk"])("a game outlives a reload and a closed tab (%s)", async (from) => {
    const page = await site.visit("#/daleks?seed=7", { from });
    await play(page, "6", "8");
    await page.reload();
    await play(page, "4");
    const [link, home] = [page.url(), page.url().replace(/#.*/, "")];
    await page.close();
    const byLink = await newTab(page, link);
    expect(await movesOf(byLink)).toBe("684");
    await byLink.close();
    const fromHome = await newTab(page, home);
    await press(fromHome, "Continue: Daleks");
    expect(await movesOf(fromHome)).toBe("684");
  });

  test("a level's link, which has no seed, leads back to its unfinished game", async () => {
    const link = `#/train?level=${gameNamed("train").levels.shipped[0].name}`;
    const page = await site.visit(link);
    await typeOrders(page, "f 1");
    const again = await newTab(page, page.url().replace(/#.*/, link));
    await boardOf(again);
    expect((await saveOf(again)).moves).toHaveLength(1);
  });

  test("two tabs on one game keep both of its branches, and one can be deleted", async () => {
    const one = await site.visit("#/daleks?seed=7");
    await play(one, "6");
    const two = await newTab(one);
    await play(two, "8");
    await one.waitForFunction(`Object.values(localStorage).join().includes('["6","8"]')`);
    await play(one, "4", "4");
    await Promise.all([one.reload(), two.reload()]);
    expect([await movesOf(one), await movesOf(two)]).toEqual(["644", "68"]);

    await press(one, "Menu");
    await press(one, "New game");
    await press(one, /^Delete: 3 moves/);
    await press(one, "Delete it");
    expect(await one.locator(".kept li").allTextContents()).toEqual([
      expect.stringContaining("2 moves"),
    ]);
  });

  test("Back and Forward find each game as it was, even after starting it again", async () => {
    const page = await site.visit("#/daleks?seed=7");
    await play(page, "6");
    await press(page, "Home");
    await page.getByRole("link", { name: "Daleks" }).click();
    await press(page, "Play");
    await boardOf(page);
    const second = await saveOf(page);
    await page.evaluate("history.go(-3)");
    await page.getByText("Welcome back").first().waitFor();
    expect(await movesOf(page)).toBe("6");
    await page.goForward();
    await page.locator(".cards").waitFor();
    await page.evaluate("history.go(2)");
    await boardOf(page);
    expect(await saveOf(page)).toEqual(second);

    await play(page, "t");
    await press(page, "Menu");
    await press(page, "Start this game again");
    await page.reload();
    expect(await movesOf(page)).toBe("");
  });

  test("Share gives a link and a QR code, and the link deals the same game, without the name", async () => {
    const page = await site.visit("#/daleks?rules=bsd&name=Ada");
    await boardOf(page);
    const { seed } = await saveOf(page);
    await press(page, "Share");
    await page.getByRole("img", { name: "QR code of the link" }).waitFor();
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await press(page, "Copy the link");
    await page.getByText("Copied!").waitFor();
    const link: string = await page.evaluate("navigator.clipboard.readText()");
    const friend = await site.visit("", { from: link });
    await boardOf(friend);
    expect(link).not.toContain("name=");
    expect((await saveOf(friend)).state).toEqual(
      newSession("daleks", { rules: "bsd" }, seed).match.state,
    );
  });

  test("a bad address or file is told by its cause, and costs no game", async () => {
    const page = await site.visit("#/daleks?seed=7");
    await play(page, "6");
    const save = makeSave(newSession("daleks").match.toSave());
    for (const [file, cause] of [
      [asFile("<b>notes.json", "hello"), "<b>notes.json is not a Récré save"],
      [asFile("cut.json", save.slice(0, 200)), "cut.json is truncated"],
      [asFile("next.json", save.replace('"version": 1', '"version": 9')), "newer Récré"],
    ]) {
      await press(page, "Menu");
      await chooseFiles(page, () => press(page, "Open a saved game"), file);
      await alertOf(page, cause);
    }
    const home = page.url().replace(/#.*/, "");
    for (const [address, cause] of [
      ["#/%3Cb%3Echess", 'no game or page called "<b>chess"'],
      ["#/constructor", "no game or page"],
      ["#/daleks?seed=7&rules=hard", '"hard" will not do'],
      ["#/daleks/play", 'no page called "play"'],
      ["#/daleks/replay", "no finished game"],
    ]) {
      await page.goto(home + address);
      await alertOf(page, cause);
    }
    await press(page, /^Continue/);
    expect(await movesOf(page)).toBe("6");

    // The start screen that tells of a wrong value does not hold on to it.
    await page.goto(`${home}#/daleks?rules=hard&width=9`);
    await press(page, "Play");
    await boardOf(page);
    expect((await saveOf(page)).state.settings).toMatchObject({ rules: "classic", width: 9 });
  });

  test("a damaged kept game is named, and stays until it is deleted", async () => {
    const page = await site.visit("");
    await page.evaluate(
      `localStorage["recre/saves/train-a.journal.json"] = '1 a\\n{"format":"recre-journal",'`,
    );
    await page.reload();
    await press(page, "Continue: Robot train");
    await alertOf(page, "train-a.journal.json is truncated");
    expect(await page.locator(".kept li").count()).toBe(1);
  });

  test("a finished game's file opens as a replay, and adds no score", async () => {
    const { match } = newSession("daleks");
    while (match.status === "playing") match.playAll(["5"]);
    const page = await site.visit("");
    const file = asFile("over.json", makeSave(match.toSave()));
    await chooseFiles(page, () => press(page, "Open a saved game"), file);
    expect(await page.getByRole("slider").getAttribute("max")).toBe(String(match.moves.length));
    expect(await page.evaluate(`localStorage["recre/scores.json"]`)).toBeUndefined();
  });

  test("names and seeds stay text", async () => {
    const page = await site.visit("#/dungeon?name=%3Cb%3EAda&seed=%3Cimg%20src%3Dx%3E");
    await page.getByText("<b>Ada").first().waitFor();
    await press(page, "Menu");
    await page.getByText("Seed: <img src=x>").waitFor();
    expect(await page.locator("img").count()).toBe(0);
  });

  test.each([
    [
      "full",
      `for (let size = 2 ** 22, i = 0; size >= 1; i++) try { localStorage.setItem("x" + i, "x".repeat(size)) } catch { size >>= 1 }`,
    ],
    [
      "blocks",
      `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError") } })`,
    ],
  ])(
    "storage that is full or blocked is told once, and the game goes on (%s)",
    async (word, spoil) => {
      const page = await site.visit("#/daleks?seed=7");
      await boardOf(page);
      await page.evaluate(`{ ${spoil} } null`);
      await play(page, "6");
      await alertOf(page, word);
      await press(page, "Close");
      await press(page, "Home");
      await press(page, "Continue: Daleks");
      await boardOf(page);
      if (await page.getByRole("dialog").count()) await pressKeys(page, "Escape");
      await play(page, ...Array(8).fill("5"));
      await endingOf(page);
      expect(await page.locator(".notice").count()).toBe(0);
      expect(await movesOf(page)).toMatch(/^65+$/);
    },
  );
});
