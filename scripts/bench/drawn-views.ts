// How quickly the drawn games answer a key, on a phone whose processor is slowed.

import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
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

// The most urgent task that an animation frame can post runs as soon as that frame is painted. The
// browser's Event Timing also waits for the pixels, in steps of 8 ms, and omits what is under 16.
const STOPWATCH = `window.times = { painted: [], shown: [] };
addEventListener("keydown", ({ timeStamp }) => requestAnimationFrame(() => {
  const stop = () => times.painted.push(performance.now() - timeStamp);
  scheduler.postTask(stop, { priority: "user-blocking" });
}), true);
new PerformanceObserver((list) => {
  times.shown.push(...list.getEntriesByName("keydown").map(({ duration }) => duration));
}).observe({ type: "event", durationThreshold: 16 })`;

// Four keys a second, so that most of them fall while the move before is still being animated.
const KEY_MS = { down: 80, up: 170 };

// Each round is a new visit, so the first keys, which are the slowest, count as often as any.
const ROUNDS = 3;
const PRESSES = 60;

type Times = Record<"painted" | "shown", number[]>;

/** From a key to the painted frame that answers it. */
export async function keyToPaint(): Promise<Figure[]> {
  const browser = await launchChromium();
  const figures: Figure[] = [];
  for (const { what, address, keys } of CASES) {
    const rounds: Times[] = [];
    while (rounds.length < ROUNDS) rounds.push(await timesOf(browser, address, keys));
    const painted = rounds.flatMap((times) => times.painted);
    const shown = rounds.flatMap((times) => times.shown);
    const ms = (times: number[], share: number): string => quantile(times, share).toFixed(0);
    figures.push({
      what: `Key to paint, slowed ${SLOWED} times, 95th percentile of ${painted.length}, ${what}`,
      value: `${ms(painted, 0.95)} ms (median ${ms(painted, 0.5)}; Event Timing ${ms(shown, 0.95)})`,
      target: `${TARGET_MS} ms`,
      holds: quantile(painted, 0.95) <= TARGET_MS,
    });
  }
  await browser.close();
  return figures;
}

async function timesOf(browser: Browser, address: string, keys: readonly string[]): Promise<Times> {
  const context = await newVisitor(browser, { screen: PHONE, hasMotion: true }, []);
  const page = await context.newPage();
  await page.goto(`${pathToFileURL(path.join(SITE_FOLDER, "index.html"))}#/${address}&seed=1`);
  await page.locator(".board-box [role=img]").first().waitFor();
  const devTools = await context.newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWED });
  await page.evaluate(STOPWATCH);
  for (let i = 0; i < PRESSES; i++) {
    await page.keyboard.press(keys[i % keys.length] ?? "", { delay: KEY_MS.down });
    await page.waitForTimeout(KEY_MS.up);
  }
  // Only now, as asking runs a script in the page, which would be timed with the game's.
  await page.waitForFunction(`times.painted.length === ${PRESSES}`);
  const { painted, shown } = await page.evaluate<Times>("times");
  await context.close();
  return { painted, shown: painted.map((_, i) => shown[i] ?? 0) };
}
