import {
  boardOf,
  describeSite,
  endingOf,
  expectAccessible,
  PHONE,
  press,
  pressKeys,
} from "../../../support/site";

const FRIEND = encodeURIComponent("recre-level 1\ntitle: Friend\nD...D\n.....\n.....\n..@..");
const title = (page) => page.getByLabel("Title", { exact: true });
const hasTitle = (page, text) =>
  page.waitForFunction(
    (text) => document.querySelector<HTMLInputElement>(".editor input[lang]")?.value === text,
    text,
  );

async function myLevels(page) {
  await press(page, "My levels");
  await page.locator(".editor-mine").waitFor({ state: "attached" });
  const rows = await page.locator(".editor-mine .editor-summary span").all();
  const titles = await Promise.all(
    rows.map((row) => row.evaluate((span) => span.firstChild.textContent)),
  );
  await press(page, "Close");
  return titles.sort();
}

describeSite("my levels", (site) => {
  test("outlast a friend's link, New and a second tab, and go only when deleted", async () => {
    const page = await site.visit("#/editor/daleks", { screen: PHONE });
    await title(page).fill("First");
    await page.evaluate(`location.hash = "#/editor/daleks?level=${FRIEND}"`);
    await hasTitle(page, "Friend");
    expect(await myLevels(page)).toEqual(["First"]);
    await page.locator('[data-cell="6"]').tap();
    await press(page, "New");
    await title(page).fill("Third");

    const other = await page.context().newPage();
    await other.goto(page.url());
    await title(other).fill("Theirs");
    await title(page).fill("Ours");
    await page.getByText("Another tab has changed this level").first().waitFor();
    await other.reload();
    await hasTitle(other, "Theirs");
    expect(await myLevels(page)).toEqual(["First", "Friend", "Ours", "Theirs"]);

    await press(page, "My levels");
    await expectAccessible(page);
    await press(page, "Delete Ours");
    await press(page, "Delete it");
    await press(page, "Make a copy of First");
    await title(page).fill("Copy");
    await page.reload();
    await hasTitle(page, "Copy");
    expect(await myLevels(page)).toEqual(["Copy", "First", "Friend", "Theirs"]);
  });

  test("one that starts from ours reaches a French reader under its own title", async () => {
    const page = await site.visit("#/editor/train?level=3");
    await title(page).fill("Mine");
    await press(page, "Cells: one more");
    await page.locator(".editor-verdict.good").waitFor();
    await press(page, "Share");
    const link = new URL(await page.locator(".share input").inputValue());
    expect(link.hash).not.toMatch(/titre|idea|draft/);
    const friend = await site.visit(link.hash, { lang: "fr" });
    expect((await friend.locator(".level-caption").textContent()).trim()).toBe("Mine");
  });

  test("a trial leads back to its level, and leaves no game and no score", async () => {
    const page = await site.visit(`#/editor/daleks?level=${FRIEND}`);
    for (const moves of [["5"], ["5", "5"]]) {
      await page.locator(".editor-verdict.good").waitFor();
      await press(page, "Play it");
      await boardOf(page);
      await pressKeys(page, ...moves);
      if (moves.length === 2) await endingOf(page);
      await press(page, moves.length === 2 ? "Back to the editor" : "Editor");
      await hasTitle(page, "Friend");
    }
    const keys = await page.evaluate(() => Object.keys(localStorage));
    expect(keys.filter((key) => !key.includes("preferences"))).toEqual([
      expect.stringContaining("drafts/"),
    ]);
  });
});
