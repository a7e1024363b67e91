// The site's figures, in Chromium.

import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { serveFolder } from "../../desktop/src/device/static-server";
import { launchChromium } from "../../memory/toolchain/chromium";
import { botKeys } from "../autoplay";
import { buildSite } from "../build-web";
import { newVisitor, PHONE, SITE_FOLDER } from "../site-visitor";
import { keyToPaint } from "./drawn-views";
import type { Figure } from "./measure";

const MOVES_WITH_HINTS = 15;

const GAMES = ["daleks", "train", "snakes", "dungeon"];

const PROBE = `
  window.longest = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: "longtask", buffered: true });`;

/** The site's four targets. */
export async function site(): Promise<Figure[]> {
  await buildSite();
  const [browser, server] = await Promise.all([launchChromium(), serveFolder(SITE_FOLDER, 0)]);
  const figures: Figure[] = [];
  try {
    for (const measure of [bytesUntilPlayable, longestTask]) {
      for (const game of GAMES) {
        const page = await newPage(browser);
        figures.push(await measure(page, server.url, game));
        await page.context().close();
      }
    }
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
  figures.push(...(await keyToPaint()));
  const megabytes = statSync(path.join(SITE_FOLDER, "../web-extra/recre.html")).size / 1e6;
  const value = `${megabytes.toFixed(2)} MB`;
  return [
    ...figures,
    { what: "The single file", value, target: "at most 1.5 MB", holds: megabytes <= 1.5 },
  ];
}

async function newPage(browser: Browser): Promise<Page> {
  const context = await newVisitor(browser, { screen: PHONE, hasMotion: true }, []);
  await context.addInitScript(PROBE);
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

/** From loading the page, through the deal, to moves that each follow a hint. */
async function longestTask(page: Page, url: string, game: string): Promise<Figure> {
  await page.goto(`${url}#/${game}?seed=1`);
  await page.locator(".stage").waitFor();
  const hint = page.getByRole("button", { name: "Hint" });
  for (const keys of botKeys(game, {}, "1", MOVES_WITH_HINTS)) {
    if ((await hint.count()) > 0) {
      await hint.click();
      await page.locator(".message.hint .button").click();
    } else for (const key of keys) await page.keyboard.press(key);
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
