import type { Page } from "playwright-core";
import { read } from "../../../support/manual";
import { describeSite, downloaded, expectAccessible, PHONE } from "../../../support/site";

const follow = (page: Page, name: string | RegExp) =>
  page.getByRole("link", { name }).first().click();
const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });
const overflow = (page: Page) => page.evaluate("document.documentElement.scrollWidth - innerWidth");
const linksOn = (page: Page): Promise<string[]> =>
  page.evaluate(`[...document.querySelectorAll("article a")].map((a) => a.getAttribute("href"))`);

describeSite("the teacher's guide on the site", (site) => {
  test("leads from the home page to a section, to the pupil's page and to a bot", async () => {
    const page = await site.visit("#/", { from: "disk" });
    await follow(page, /Teacher's guide/);
    await follow(page, "A bot contest");
    await page.locator("h2:focus", { hasText: "A bot contest" }).waitFor();
    expect((await heading(page, "A bot contest").boundingBox()).y).toBeLessThan(50);
    await expectAccessible(page);

    await follow(page, "Your own bot");
    const bot = await downloaded(page, () => follow(page, "starter.py"));
    expect(bot).toMatchObject({
      name: "starter.py",
      text: read("examples/bots/daleks/starter.py"),
    });
    await page.goBack();
    await page.locator("h2:focus", { hasText: "A bot contest" }).waitFor();
  });

  test("is in French on a phone, and says when a page is only in English", async () => {
    const page = await site.visit("#/guide", { screen: PHONE, lang: "fr", isDark: true });
    await heading(page, "4. Corriger").waitFor();
    expect(await overflow(page)).toBe(0);
    await expectAccessible(page);

    await follow(page, "la page des formats");
    await page.getByText("Cette page n'existe qu'en anglais.").waitFor();
    expect(await page.locator("article").getAttribute("lang")).toBe("en");
    await expectAccessible(page);
  });

  test.each(["en", "fr"] as const)(
    "has no dead link and fits a phone, in %s",
    async (lang) => {
      const page = await site.visit("#/guide", { screen: PHONE, lang });
      const addresses = new Set(["#/guide"]);
      for (const address of addresses) {
        await page.evaluate(`location.hash = "#/none"`);
        await page.locator("article").waitFor({ state: "detached" });
        await page.evaluate(`location.hash = ${JSON.stringify(address)}`);
        await page.locator(address.includes("?at=") ? "article :focus" : "article").waitFor();
        // An English heading is not in the French version of its page, which then opens at its top.
        const isTranslated = (await page.locator("article").getAttribute("lang")) === lang;
        expect({ address, overflow: await overflow(page) }).toEqual({ address, overflow: 0 });
        for (const link of await linksOn(page)) {
          if (!/^(https|data):/.test(link)) addresses.add(isTranslated ? link : link.split("?")[0]);
        }
      }
      expect(addresses).toContain("#/guide/own-bot");
    },
    180_000,
  );

  test("names a page that it does not have", async () => {
    const page = await site.visit("#/guide/constructor");
    expect(await page.locator("main [role=alert]").textContent()).toMatch(
      'no page called "constructor"',
    );
  });
});
