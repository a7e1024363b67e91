import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { KINDS } from "../../../web/src/exercises/kinds";
import { describeSite, expectAccessible, PHONE, press, SITE_FOLDER } from "../../support/site";

/** The pages behind each door, besides the games. */
async function doorsOn(page: Page) {
  await page.locator(".cards").waitFor();
  const doors = {};
  for (const door of await page.locator(".doors button").allTextContents())
    doors[door] = await page
      .getByRole("region", { name: door })
      .locator(".tile b")
      .allTextContents();
  return doors;
}

describeSite("the way in", (site) => {
  test("the games come first, and a door brings its pages into view", async () => {
    const page = await site.visit("", { screen: PHONE, from: "disk" });
    expect(await doorsOn(page)).toEqual({
      Play: ["Game of the day", "Level editor", "Scores"],
      Code: ["Workshop", "Exercises", "Try a program"],
      Teach: ["Set an assignment", "Mark a class", "Teacher's guide"],
    });
    const topOf = async (name) => (await page.getByRole("link", { name }).boundingBox()).y;
    expect(await topOf("Daleks")).toBeLessThan(PHONE.viewport.height);
    expect(await topOf("Set an assignment")).toBeGreaterThan(PHONE.viewport.height);
    await press(page, "Teach");
    expect(await topOf("Set an assignment")).toBeLessThan(PHONE.viewport.height);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.waitForURL(/#\/teach$/);
  });

  test("the single file offers only what it holds", async () => {
    const page = await site.visit("", {
      from: pathToFileURL(path.join(SITE_FOLDER, "../web-extra/recre.html")).href,
    });
    expect(await doorsOn(page)).toEqual({
      Play: ["Game of the day", "Level editor", "Scores"],
      Teach: ["Class results"],
    });
  });

  test("the teacher's page has five steps for each kind, and leads to every teacher's tool", async () => {
    const page = await site.visit("#/teach", { screen: PHONE, lang: "fr" });
    const addresses = [];
    for (const kind of KINDS) {
      await page.locator(`.teach-kinds [href$="=${kind}"]`).click();
      await page.locator(`[aria-current][href$="=${kind}"]`).waitFor();
      expect(await page.locator(".teach-way > li").count()).toBe(5);
      for (const link of await page.locator(".teach-way a").all())
        addresses.push(await link.getAttribute("href"));
    }
    await expectAccessible(page);
    expect(addresses).toEqual(
      expect.arrayContaining(["#/check?exercise=memory", "#/rank", "#/contest"]),
    );
  });

  test.each(["en", "fr"] as const)(
    "the memory game's handout is a press away, in %s",
    async (lang) => {
      const page = await site.visit("#/teach?kind=memory", { lang });
      await page.locator(".teach-way [href^='#/guide']").click();
      await page.locator("article :is(h2, h3):focus", { hasText: /memory|mémoire/ }).waitFor();
    },
  );
});
