// Languages, colours, sound, the keyboard and screen readers.

import {
  boardOf,
  describeSite,
  DESKTOP,
  endingOf,
  expectAccessible,
  LANDSCAPE,
  messageOf,
  PHONE,
  press,
  pressKeys,
  saveOf,
  saying,
} from "../support/site";

const focused = (page) =>
  page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent");

async function tabTo(page, name) {
  for (let presses = 0; (await focused(page)) !== name; presses++) {
    expect(presses).toBeLessThan(60);
    await page.keyboard.press("Tab");
  }
}

describeSite("the site, for everyone", (site) => {
  test.each([
    ["a phone, in French", { screen: PHONE, lang: "fr" }],
    ["a laptop, in the dark", { screen: DESKTOP, isDark: true }],
  ] as const)("every screen is accessible on %s", async (_, visitor) => {
    const page = await site.visit("", { ...visitor, isNew: true });
    const check = async (selector) => {
      await page.locator(selector).first().waitFor();
      await expectAccessible(page);
    };
    const goTo = (address) => page.evaluate(`location.hash = "${address}"`);
    await goTo("#/daleks?seed=7");
    await check("dialog[open]");
    await pressKeys(page, "Escape", "6", "h");
    await check(".message .button");
    for (const tool of [/^(Help|Aide)$/, /^(Share|Partager)$/, "Menu"]) {
      await press(page, tool);
      await check("dialog[open]");
      await pressKeys(page, "Escape");
    }
    await goTo("#/daleks?seed=7&width=1");
    await check(".kept");
    await goTo("#/");
    await check(".card-resume");
    await page.locator(".card-resume").click();
    await boardOf(page);
    await pressKeys(page, ...Array(8).fill("5"));
    await endingOf(page);
    await check(".ending");
    await press(page, /replay|Revoir/);
    await page.getByRole("slider").press("Home");
    await check(".slider");
    await goTo("#/scores");
    await check(".scores-score");
    await goTo("#/nowhere");
    await check(".trouble");
  });

  test.each([PHONE, LANDSCAPE])("a game and all its tools fit $viewport", async (screen) => {
    const page = await site.visit("#/daleks?seed=7", { screen, lang: "fr" });
    await press(page, "Taper");
    const overflow =
      await page.evaluate(`[document.documentElement, ...document.querySelectorAll(".tool")]
      .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1)
      .map((box) => box.textContent.slice(0, 20))`);
    expect(overflow).toEqual([]);
  });

  test("the language is the browser's until it is switched, mid-game, and is then remembered", async () => {
    const page = await site.visit("#/daleks?seed=7", { lang: "fr" });
    await boardOf(page);
    await pressKeys(page, "8");
    expect(await messageOf(page)).toMatch(/nord/);
    await press(page, "EN, English");
    expect(await messageOf(page)).toMatch(/^You step north/);
    await press(page, "Dark colours");
    await page.reload();
    await boardOf(page);
    const root = page.locator("html");
    expect([await root.getAttribute("lang"), await root.getAttribute("data-theme")]).toEqual([
      "en",
      "dark",
    ]);
  });

  test("a screen reader hears each move, then the position", async () => {
    const page = await site.visit("#/daleks?seed=7");
    await boardOf(page);
    await pressKeys(page, "8");
    const heard = await page.locator(".message [role=status][aria-live=polite]").textContent();
    expect(heard).toMatch(/^You step north\..*Nearest Daleks/);
  });

  test("the keyboard alone gets to a game, and Space on a tool is the tool's alone", async () => {
    const page = await site.visit("");
    await page.locator(".cards").waitFor();
    await tabTo(page, "Daleks");
    await pressKeys(page, "Enter");
    await page.locator(".start").waitFor();
    await tabTo(page, "Play");
    await pressKeys(page, "Enter");
    await boardOf(page);
    await tabTo(page, "Help");
    await pressKeys(page, "Space", "5", "Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(await focused(page)).toBe("Help");
    expect((await saveOf(page)).moves).toEqual([]);
  });

  test("after a click on a tool, Space still plays", async () => {
    const page = await site.visit("#/daleks?seed=7");
    await boardOf(page);
    await press(page, "Dark colours");
    await press(page, "Sound");
    await pressKeys(page, "Space");
    expect((await saveOf(page)).moves).toEqual(["5"]);
  });

  test("there is sound until it is muted, which is remembered", async () => {
    const page = await site.visit("#/daleks?seed=7");
    async function beRefused() {
      await boardOf(page);
      await page.evaluate(
        "window.notes = 0; AudioScheduledSourceNode.prototype.start = AudioScheduledSourceNode.prototype.stop = () => notes++; null",
      );
      await pressKeys(page, "z");
      await saying(page, "No Dalek is next to you");
    }
    await beRefused();
    await page.waitForFunction("notes > 0");
    await press(page, "Sound");
    await page.reload();
    await beRefused();
    await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
    expect(await page.evaluate("notes")).toBe(0);
  });
});
