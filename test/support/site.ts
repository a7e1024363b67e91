// For the tests that visit the built site in Chromium:
//
//   describeSite("the train on the site", (site) => {
//     test("…", async () => {
//       const page = await site.visit("#/train?seed=7", { screen: PHONE, lang: "fr" });
//       await boardOf(page);
//       …
//       await expectAccessible(page);
//
// Each visit is a new visitor's. After each test the pages are closed, and the test fails if one of
// them threw, logged an error or asked for anything outside this computer.

import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Locator, Page } from "playwright-core";
import { serveFolder } from "../../desktop/src/server/static-server";
import { CHROMIUM_REMEDY, findChromium, launchChromium } from "../../memory/toolchain/chromium";
import { newVisitor, SITE_FOLDER, type Visitor } from "../../scripts/site-visitor";
import { scratch } from "./command";
import { describeNeeding } from "./needs";
import { until } from "./until";

export { DESKTOP, LANDSCAPE, PHONE, SITE_FOLDER } from "../../scripts/site-visitor";

// Only what is never coming may time out, however busy the machine is.
const PATIENCE_MS = 90_000;
jest.setTimeout(2 * PATIENCE_MS);

/** Who visits, and which copy: served (the usual), copied to a disk, or the one at this URL. */
export interface Visit extends Visitor {
  from?: "http" | "disk" | (string & {});
}

/** What the tests of a suite visit. `errors` holds what went wrong; empty it to excuse that. */
export interface Site {
  visit(address: string, visit?: Visit): Promise<Page>;
  errors: string[];
}

/** `describe`, with one browser and one server for all its tests. */
export function describeSite(suite: string, body: (site: Site) => void) {
  describeNeeding(findChromium(), CHROMIUM_REMEDY, suite, () => {
    let browser: Browser, server, onDisk;
    const errors = [];
    beforeAll(async () => {
      [browser, server] = await Promise.all([launchChromium(), serveFolder(SITE_FOLDER, 0)]);
    });
    afterEach(async () => {
      const seen = errors.splice(0);
      await Promise.all(browser.contexts().map((context) => context.close()));
      errors.length = 0;
      expect(seen).toEqual([]);
    });
    afterAll(() => Promise.all([browser?.close(), server?.close()]));

    async function visit(address: string, { from = "http", ...visitor }: Visit = {}) {
      const context = await newVisitor(browser, visitor, errors);
      context.setDefaultTimeout(PATIENCE_MS);
      const page = await context.newPage();
      const base =
        from === "disk" ? (onDisk ??= copyToDisk()) : from === "http" ? server.url : from;
      await page.goto(base + address);
      return page;
    }
    body({ visit, errors });
  });
}

function copyToDisk() {
  const folder = scratch();
  cpSync(SITE_FOLDER, folder, { recursive: true });
  return pathToFileURL(path.join(folder, "index.html")).href;
}

/** The box that a game's view fills, once the game is there. */
export async function boardOf(page: Page) {
  const board = page.locator(".stage .board-box").last();
  await board.waitFor();
  return board;
}

/** What the page last said of the game, with the position as a screen reader hears it. */
export async function messageOf(page: Page) {
  return (await page.locator(".message-text").last().textContent()).replaceAll("\u00a0", " ");
}

/** Clicks the button or the link with this name. In a dialog, if one is open. */
export async function press(page: Page, name: string | RegExp) {
  const within = (await page.locator("dialog[open]").count()) ? page.locator("dialog[open]") : page;
  const named = { name, exact: true };
  // All but the end screen's first two choices are folded away.
  const more = page.locator(".ending-more");
  if (await more.count())
    await more.evaluate((details: HTMLDetailsElement) => (details.open = true));
  await within.getByRole("button", named).or(within.getByRole("link", named)).first().click();
}

/** The end screen, once it is there. */
export async function endingOf(page: Page) {
  const ending = page.locator("dialog.ending");
  await ending.waitFor();
  return ending;
}

/** The file that an action downloads: where it is, its name and its text. */
export async function downloaded(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  const file = path.join(scratch(), download.suggestedFilename());
  await download.saveAs(file);
  return { file, name: download.suggestedFilename(), text: readFileSync(file, "utf8") };
}

/** The game on show, as the save that its page downloads. It works on the end screen too. */
export async function saveOf(page: Page) {
  const { text } = await downloaded(page, async () => {
    if (await page.locator("dialog[open]").count()) await page.keyboard.press("Escape");
    await page.evaluate(() => (document.activeElement as HTMLElement)?.blur());
    await page.keyboard.press("Control+s");
  });
  return JSON.parse(text);
}

/** Chooses files after an action that asks for them. */
export async function chooseFiles(page: Page, action: () => Promise<unknown>, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), action()]);
  await chooser.setFiles(files);
}

/** Checks that axe-core finds no violation, and that the page does not scroll sideways. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(`"axe" in window`))) {
    await page.evaluate(readFileSync(require.resolve("axe-core/axe.min.js"), "utf8"));
  }
  const violations = await page.evaluate(`axe.run({ preload: false }).then(({ violations }) =>
    violations.flatMap(({ id, nodes }) => nodes.map((node) => id + ": " + node.html.slice(0, 160))))`);
  expect(violations).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth - innerWidth")).toBeLessThan(1);
}

/** The time so many milliseconds ago, once the page is that old: it dates no event before its start. */
export async function timeAgo(page: Page, ms: number) {
  await page.waitForFunction((age) => performance.now() > age, ms);
  return Date.now() - ms;
}

/** Taps one spot at these times, in milliseconds from the first, however busy the machine is. */
export async function tapsAt(page: Page, [x, y]: number[], ...times: number[]) {
  const browser = await page.context().newCDPSession(page);
  const start = await timeAgo(page, times.at(-1));
  for (const time of times) {
    for (const type of ["mousePressed", "mouseReleased"] as const) {
      const timestamp = (start + time) / 1000;
      await browser.send("Input.dispatchMouseEvent", {
        type,
        x,
        y,
        timestamp,
        button: "left",
        clickCount: 1,
      });
    }
    await page.evaluate("new Promise(requestAnimationFrame)");
  }
}

/** The middle of an element, on the screen. */
export async function middleOf(element: Locator) {
  const { x, y, width, height } = await element.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Clicks the page's corner, so that the next tap is not the second half of a double tap. */
export const liftFinger = (page: Page) => page.mouse.click(0, 0);

/** Waits until these pages of the site, which have been opened, would work with no network. */
export async function keptOffline(page: Page, ...names: string[]) {
  await page.waitForFunction("navigator.serviceWorker.controller");
  for (const name of names)
    await until(() => page.evaluate(`caches.match("opened/${name}").then(Boolean)`), name);
}

/** Presses keys, one after the other. */
export async function pressKeys(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Waits until the page says this of the game. */
export const saying = (page: Page, text: string | RegExp) =>
  page.locator(".message-text").filter({ hasText: text }).last().waitFor();

/** Types lines in the field for orders, which is opened first if need be. */
export async function typeOrders(page: Page, ...lines: string[]) {
  await boardOf(page);
  if ((await page.locator(".orders").count()) === 0) await press(page, /^(Type|Taper)$/);
  await page.locator(".orders input").click();
  for (const line of lines) {
    await page.keyboard.insertText(line);
    await page.keyboard.press("Enter");
  }
}

/** Presses a key, skips to the end of an element's animations, and tells how a second press finds them. */
export const animationsOnSecondPress = (page: Page, key: string, selector: string) =>
  page.evaluate(
    async ([key, selector]) => {
      const press = async () => {
        document.dispatchEvent(new KeyboardEvent("keydown", { key }));
        await Promise.resolve();
        return document.querySelector(selector).getAnimations();
      };
      for (const animation of await press()) animation.finish();
      return (await press()).map(({ playState, currentTime }) => [playState, currentTime]);
    },
    [key, selector],
  );

/** Drops files or folders of the disk on the page, as a mouse does. */
export async function dropFiles(page: Page, ...files: string[]) {
  await page.locator(".drop-zone").waitFor();
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  const send = (type) => browser.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  await send("dragEnter");
  // The zone lights up once it listens, which may be a moment after it is drawn.
  do await send("dragOver");
  while ((await page.locator(".drop-zone-over").count()) === 0);
  await send("drop");
}
