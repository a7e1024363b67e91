// The site's figures, in Chromium.

import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { serveFolder } from "../../desktop/src/device/static-server";
import { launchChromium } from "../../memory/toolchain/chromium";
import { botKeys } from "../autoplay";
import { buildSite } from "../build-web";
import { DESKTOP, newVisitor, PHONE, SITE_FOLDER } from "../site-visitor";
import { quantile, type Figure } from "./measure";

const SLOWDOWN = 4;
const INPUTS = 100;
const MOVES_WITH_HINTS = 15;

// The train's orders are typed, which a phone leaves to taps.
const GAMES = { daleks: PHONE, train: DESKTOP, snakes: PHONE, dungeon: PHONE };

// From each key's own time to a task that runs just after the next frame is painted.
const PROBES = `
  window.longest = 0;
  addEventListener("keydown", ({ timeStamp }) => {
    window.painted = new Promise((resolve) => requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - timeStamp);
      port2.postMessage(0);
    }));
  }, true);
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: "longtask", buffered: true });`;

/** The site's four targets. */
export async function site(): Promise<Figure[]> {
  await buildSite();
  const [browser, server] = await Promise.all([launchChromium(), serveFolder(SITE_FOLDER, 0)]);
  const figures: Figure[] = [];
  try {
    for (const measure of [bytesUntilPlayable, inputToPaint, longestTask]) {
      for (const [game, screen] of Object.entries(GAMES)) {
        const page = await newPage(browser, screen);
        figures.push(await measure(page, server.url, game));
        await page.context().close();
      }
    }
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
  const megabytes = statSync(path.join(SITE_FOLDER, "../web-extra/recre.html")).size / 1e6;
  const value = `${megabytes.toFixed(2)} MB`;
  return [
    ...figures,
    { what: "The single file", value, target: "at most 1.5 MB", holds: megabytes <= 1.5 },
  ];
}

async function newPage(browser: Browser, screen: typeof PHONE): Promise<Page> {
  const context = await newVisitor(browser, { screen, hasMotion: true }, []);
  await context.addInitScript(PROBES);
  return context.newPage();
}

/** All that is asked for on the way from the home page, through the start screen, to the board. */
async function bytesUntilPlayable(page: Page, url: string, game: string): Promise<Figure> {
  const files = new Set<string>();
  page.on("request", (request) => {
    if (request.url().startsWith(url)) files.add(request.url().slice(url.length) || "index.html");
  });
  await page.goto(url);
  await page.locator(`.cards a[href="#/${game}"]`).click();
  await page.locator(".start form .primary").click();
  await page.locator(".stage").waitFor();
  const sizes = [...files].map(
    (file) => gzipSync(readFileSync(path.join(SITE_FOLDER, file))).length,
  );
  const kilobytes = sizes.reduce((sum, size) => sum + size) / 1000;
  return {
    what: `Gzipped bytes from the home page until ${game} is playable, ${files.size} files`,
    value: `${kilobytes.toFixed(0)} KB`,
    target: "at most 150 KB",
    holds: kilobytes <= 150,
  };
}

/** The key that plays each of the bot's moves, with animation and sound on. */
async function inputToPaint(page: Page, url: string, game: string): Promise<Figure> {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const times: number[] = [];
  for (let seed = 1; times.length < INPUTS; seed++) {
    await openGame(page, url, game, seed);
    for (const keys of botKeys(game, {}, `${seed}`, INPUTS / 2)) {
      await pressAll(page, keys);
      times.push(await page.evaluate<number>("painted"));
      // A quick player's pace.
      await page.waitForTimeout(200);
    }
  }
  const slow = quantile(times, 0.95);
  return {
    what: `Input to paint, processor slowed ${SLOWDOWN} times, 95th percentile of ${times.length}, ${game}`,
    value: `${slow.toFixed(0)} ms (median ${quantile(times, 0.5).toFixed(0)})`,
    target: "at most 50 ms",
    holds: slow <= 50,
  };
}

/** From loading the page, through the deal, to moves that each follow a hint. */
async function longestTask(page: Page, url: string, game: string): Promise<Figure> {
  await openGame(page, url, game, 1);
  const hint = page.getByRole("button", { name: "Hint" });
  for (const keys of botKeys(game, {}, "1", MOVES_WITH_HINTS)) {
    if ((await hint.count()) > 0) {
      await hint.click();
      await page.locator(".message.hint .button").click();
    } else await pressAll(page, keys);
    await page.waitForTimeout(200);
  }
  const longest = await page.evaluate<number>("longest");
  return {
    what: `Longest task on the main thread, from loading to ${MOVES_WITH_HINTS} moves with hints, ${game}`,
    // A browser reports no task that is shorter.
    value: longest === 0 ? "under 50 ms" : `${longest.toFixed(0)} ms`,
    target: "at most 100 ms",
    holds: longest <= 100,
  };
}

async function openGame(page: Page, url: string, game: string, seed: number): Promise<void> {
  await page.goto(`${url}#/${game}?seed=${seed}`);
  await page.waitForFunction("history.state?.savedId");
  if ((await page.locator(".orders input").count()) > 0)
    await page.locator(".orders input").focus();
}

async function pressAll(page: Page, keys: readonly string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key === "\r" ? "Enter" : key);
}
