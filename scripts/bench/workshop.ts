// The workshop's page, in Chromium, from a local server.

import { serveFolder } from "../../desktop/src/server/static-server";
import { launchChromium } from "../../memory/toolchain/chromium";
import { buildSite } from "../build-web";
import { newVisitor, SITE_FOLDER } from "../site-visitor";
import { quantile, timeUnder, type Figure } from "./measure";

const LATER_RUNS = 20;
const MAX_MS = { first: 5000, later: 200 };

// Presses Run, waits for a block to light up, and gives both times since the page began to load.
const RUN = `(async () => {
  const [run, , stop] = document.querySelectorAll(".workshop-controls button");
  const frame = () => new Promise(requestAnimationFrame);
  const pressed = performance.now();
  run.click();
  do await frame(); while (!document.querySelector(".block-running"));
  const lit = performance.now();
  stop.click();
  await frame();
  return { pressed, lit };
})()`;

/** A new visitor's first run, counted from the request for the page, and the later ones from their click. */
export async function workshop(): Promise<Figure[]> {
  await buildSite({ isQuick: true });
  const [browser, server] = await Promise.all([launchChromium(), serveFolder(SITE_FOLDER, 0)]);
  try {
    const page = await (await newVisitor(browser, { hasMotion: true }, [])).newPage();
    await page.goto(`${server.url}#/workshop/course/1`);
    await page.locator(".workshop-controls").waitFor();
    const run = (): Promise<{ pressed: number; lit: number }> => page.evaluate(RUN);
    const first = (await run()).lit;
    const later: number[] = [];
    while (later.length < LATER_RUNS)
      later.push(await run().then(({ pressed, lit }) => lit - pressed));
    return [
      timeUnder("From opening the workshop to a first run's lit block", first, MAX_MS.first, "ms"),
      timeUnder(
        "From Run to the lit block later on, 95th percentile",
        quantile(later, 0.95),
        MAX_MS.later,
        "ms",
      ),
    ];
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
