// The site's figures, in Chromium.

import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { serveFolder } from "../../desktop/src/server/static-server";
import { launchChromium } from "../../memory/toolchain/chromium";
import { makeAddress } from "../../web/src/shell/address";
import { botKeys } from "../autoplay";
import { buildSite } from "../build-web";
import { newVisitor, PHONE, SITE_FOLDER } from "../site-visitor";
import type { Figure } from "./measure";

const MOVES_WITH_HINTS = 15;

const GAMES = ["daleks", "train", "snakes", "dungeon"];

const LONGEST_BOARD = new TextEncoder().encode(
  Array.from({ length: 58 }, (_, i) => 16 * i + 21)
    .map((tile, i) => `${tile} ${i % 2 === 0 ? tile - 18 : tile + 40}`)
    .join("\n"),
);

const LARGEST = {
  "a board of 1,000 tiles": makeAddress(
    "snakes",
    { board: "long.txt", last: "999" },
    { "long.txt": LONGEST_BOARD },
  ),
  "10,000 Daleks on the largest field": "#/daleks?width=1000&height=1000&wave=2000&seed=1",
};

const PROBE = `
  window.longest = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: "longtask", buffered: true });`;

/** The bytes that a game costs, the page's longest task, and the size of the single file. */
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
    for (const [what, address] of Object.entries(LARGEST)) {
      const page = await newPage(browser);
      await page.goto(server.url + address);
      await page.locator(".board-box [role=img]").first().waitFor();
      figures.push(await longestSoFar(page, `opening ${what}`));
      await page.context().close();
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
    target: "at most 170 KB",
    holds: kilobytes <= 170,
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
  return longestSoFar(page, `from loading to ${MOVES_WITH_HINTS} moves with hints, ${game}`);
}

async function longestSoFar(page: Page, during: string): Promise<Figure> {
  // A task is reported after it ends, and the last one may still have to paint.
  await page.waitForTimeout(200);
  const longest = await page.evaluate<number>("longest");
  return {
    what: `Longest task on the main thread, ${during}`,
    // A browser reports no task that is shorter.
    value: longest === 0 ? "under 50 ms" : `${longest.toFixed(0)} ms`,
    target: "at most 100 ms",
    holds: longest <= 100,
  };
}
