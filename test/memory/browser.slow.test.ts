import { describeSite } from "../support/site";
import { browserBoard } from "./boards/browser";
import { testTour } from "./scenarios";

describeSite("the game on the site, in MakeCode's simulator", (site) => {
  testTour(async () => browserBoard(await site.visit("#/memory?seed=7"), 20));

  test("a page on the tests' clock cannot cancel the real frame that a click waits for", async () => {
    const page = await site.visit("#/memory?seed=7");
    await page.addInitScript("globalThis.realFrame = requestAnimationFrame.bind(window)");
    await browserBoard(page);
    const frame = "new Promise((done) => cancelAnimationFrame(realFrame(done)))";
    expect(await page.evaluate(frame)).toBeGreaterThan(0);
  });
});
