// How quickly the drawn games answer a key, on a phone whose processor is slowed.

import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { launchChromium } from "../../memory/toolchain/chromium";
import { buildSite } from "../build-web";
import { newVisitor, PHONE, SITE_FOLDER } from "../site-visitor";
import { quantile, type Figure } from "./measure";

const SLOWED = 4;
const TARGET_MS = 100;

/** A game to open, and the keys to press in turn. */
interface Case {
  readonly what: string;
  readonly address: string;
  readonly keys: readonly string[];
}

// Safe teleports and safe moves keep the Doctor alive for as long as the measure lasts.
const STEPS = ["4", "8", "6", "2", "t"];
const LARGEST = "daleks?safe-moves=1&width=1000&height=1000";
const CASES = {
  daleks: [
    { what: "Daleks, 50, classic field", address: "daleks?safe-moves=1&wave=10", keys: STEPS },
  ],
  crowd: [
    { what: "Daleks, 1,000, largest field", address: `${LARGEST}&wave=200`, keys: STEPS },
    { what: "Daleks, 10,000, largest field", address: `${LARGEST}&wave=2000`, keys: STEPS },
  ],
  train: [
    {
      what: "train, 100 cells with 60 lots",
      address: "train?length=100&lots=60&energy=100000",
      keys: ["n", "Enter", "l"],
    },
  ],
  snakes: [{ what: "snakes and ladders, 6 players", address: "snakes?players=6", keys: ["r"] }],
  dungeon: [{ what: "dungeon", address: "dungeon?name=Ada", keys: ["0", "0", "2", "u", "u", "u"] }],
};

// Event Timing runs from a key to the frame that shows all that it changed, in steps of 8 ms. It
// reports nothing under 16 ms. A key's time is the longest of its events, as in Chrome's own INP.
const LEAST_MS = 16;
const OBSERVER = `window.times = new Map();
new PerformanceObserver((list) => {
  for (const { interactionId, duration } of list.getEntries())
    if (interactionId) times.set(interactionId, Math.max(duration, times.get(interactionId) ?? 0));
}).observe({ type: "event", durationThreshold: ${LEAST_MS} })`;

// Four keys a second, so that most of them fall while the move before is still being animated.
const KEY_MS = { down: 80, up: 170 };

// A key is reported only once its frame has been shown.
const LAST_REPORT_MS = 1000;

// Each round is a new visit, so the first keys, which are the slowest, count as often as any.
const ROUNDS = 2;
const PRESSES = 60;

/** The parts that time a key, one for each game: "keys-daleks" and so on. */
export const KEY_PARTS = Object.fromEntries(
  Object.entries(CASES).map(([name, cases]) => [`keys-${name}`, () => keyTimes(cases)]),
);

async function keyTimes(cases: readonly Case[]): Promise<Figure[]> {
  await buildSite({ isQuick: true });
  const browser = await launchChromium();
  const figures: Figure[] = [];
  try {
    for (const each of cases) {
      const times: number[] = [];
      for (let round = 0; round < ROUNDS; round++) times.push(...(await timesOf(browser, each)));
      figures.push({
        what: `Key to frame, slowed ${SLOWED} times, 95th percentile of ${times.length}, ${each.what}`,
        value: `${quantile(times, 0.95)} ms (median ${quantile(times, 0.5)})`,
        target: `at most ${TARGET_MS} ms`,
        holds: quantile(times, 0.95) <= TARGET_MS,
      });
    }
  } finally {
    await browser.close();
  }
  return figures;
}

async function timesOf(browser: Browser, { address, keys }: Case): Promise<number[]> {
  const context = await newVisitor(browser, { screen: PHONE, hasMotion: true }, []);
  const page = await context.newPage();
  await page.goto(`${pathToFileURL(path.join(SITE_FOLDER, "index.html"))}#/${address}&seed=1`);
  await page.locator(".board-box [role=img]").first().waitFor();
  const devTools = await context.newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWED });
  await page.evaluate(OBSERVER);
  for (let i = 0; i < PRESSES; i++) {
    await page.keyboard.press(keys[i % keys.length] ?? "", { delay: KEY_MS.down });
    await page.waitForTimeout(KEY_MS.up);
  }
  await page.waitForTimeout(LAST_REPORT_MS);
  const reported = await page.evaluate<number[]>("[...times.values()]");
  await context.close();
  if (reported.length === 0) throw new Error(`The browser timed no key in ${address}.`);
  return Array.from({ length: PRESSES }, (_, i) => reported[i] ?? LEAST_MS);
}
