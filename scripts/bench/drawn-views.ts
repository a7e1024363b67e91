// How quickly the drawn games answer a key, on a phone whose processor is slowed.

import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { launchChromium } from "../../memory/toolchain/chromium";
import { newVisitor, PHONE, SITE_FOLDER } from "../site-visitor";
import { quantile, type Figure } from "./measure";

const SLOWED = 4;
const TARGET_MS = 50;

// Safe teleports and safe moves keep the Doctor alive for as long as the measure lasts.
const STEPS = ["4", "8", "6", "2", "t"];
const LARGEST = "daleks?safe-moves=1&width=1000&height=1000";
const CASES = [
  { what: "Daleks, 50 on the classic field", address: "daleks?safe-moves=1&wave=10", keys: STEPS },
  { what: "Daleks, 1,000 on the largest field", address: `${LARGEST}&wave=200`, keys: STEPS },
  { what: "Daleks, 10,000 on the largest field", address: `${LARGEST}&wave=2000`, keys: STEPS },
  {
    what: "train, 100 cells with 60 lots",
    address: "train?length=100&lots=60&energy=100000",
    keys: ["n", "Enter", "l"],
  },
  { what: "snakes and ladders, 6 players", address: "snakes?players=6", keys: ["r"] },
  { what: "dungeon", address: "dungeon?name=Ada", keys: ["0", "0", "2", "u", "u", "u"] },
];

// The most urgent task that an animation frame can post runs as soon as that frame is painted.
const STOPWATCH = `window.times = [];
addEventListener("keydown", ({ timeStamp }) => requestAnimationFrame(() => {
  const stop = () => times.push(performance.now() - timeStamp);
  scheduler.postTask(stop, { priority: "user-blocking" });
}), true)`;

// Four keys a second, so that most of them fall while the move before is still being animated.
const BETWEEN_KEYS_MS = 250;

/** From a key to the painted frame that answers it. */
export async function keyToPaint(presses = 60): Promise<Figure[]> {
  const browser = await launchChromium();
  const figures: Figure[] = [];
  for (const { what, address, keys } of CASES) {
    const context = await newVisitor(browser, { screen: PHONE, hasMotion: true }, []);
    const page = await context.newPage();
    await page.goto(`${pathToFileURL(path.join(SITE_FOLDER, "index.html"))}#/${address}&seed=1`);
    const times = await timesOf(page, keys, presses);
    const slow = quantile(times, 0.95);
    figures.push({
      what: `Key to paint, slowed ${SLOWED} times, 95th percentile of ${times.length}, ${what}`,
      value: `${slow.toFixed(0)} ms (median ${quantile(times, 0.5).toFixed(0)})`,
      target: `${TARGET_MS} ms`,
      holds: slow <= TARGET_MS,
    });
    await context.close();
  }
  await browser.close();
  return figures;
}

async function timesOf(page: Page, keys: readonly string[], presses: number): Promise<number[]> {
  await page.locator(".board-box [role=img]").first().waitFor();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWED });
  await page.evaluate(STOPWATCH);
  for (let i = 0; i < presses; i++) {
    await page.keyboard.press(keys[i % keys.length] ?? "");
    await page.waitForTimeout(BETWEEN_KEYS_MS);
  }
  // Only now, as asking runs a script in the page, which would be timed with the game's.
  await page.waitForFunction(`times.length === ${presses}`);
  return page.evaluate<number[]>("times");
}
