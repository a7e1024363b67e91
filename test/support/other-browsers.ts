// For the tests that visit the built site in a stock Firefox and in WebKit, which Playwright cannot
// drive:
//
//   describeInOtherBrowsers("the train", (tab) => {
//     test("…", async () => {
//       await tab.open("#/train?seed=7", "disk");
//       await tab.click(".dialog-foot button");
//       await tab.shows(".message", "…");
//
// A suite has one tab in each browser. Its local storage is emptied after each test, and the test
// fails if a page threw once it had loaded.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import path from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer, { type ElementHandle, type KeyInput } from "puppeteer-core";
import { serveFolder } from "../../desktop/src/server/static-server";
import { SITE_FOLDER } from "../../scripts/site-visitor";
import { scratch } from "./command";
import { describeNeeding, findProgram } from "./needs";
import { until } from "./until";
import { webDriver, type Driver } from "./webdriver";

/** A tab on the site. `click` and `upload` wait for their element. */
export interface Tab extends Omit<Driver, "goto" | "quit"> {
  /** Loads an address, in English, from a server, a disk, the one file, or the copy at this URL. */
  open(address: string, copy?: "http" | "disk" | "file" | (string & {})): Promise<void>;
  /** Waits for an element that matches, and that holds this text. */
  shows(selector: string, text?: string): Promise<void>;
}

const FIREFOX = findProgram("firefox-esr", "firefox");
const WEBKIT_DRIVER = findProgram("WebKitWebDriver");
const XVFB = findProgram("Xvfb");

const BROWSERS = [
  { name: "Firefox", isThere: FIREFOX, packages: "firefox-esr", start: startFirefox },
  {
    name: "WebKit",
    isThere: WEBKIT_DRIVER && XVFB,
    packages: "webkit2gtk-driver xvfb",
    start: startWebKit,
  },
];

const NOTE_ERRORS = `void ["error", "unhandledrejection"].forEach((type) =>
  addEventListener(type, ({ message, reason }) => (window.thrown ??= []).push(String(message ?? reason))))`;

/** `describe`, once for each browser. */
export function describeInOtherBrowsers(suite: string, body: (tab: Tab) => void) {
  for (const { name, isThere, packages, start } of BROWSERS) {
    const remedy = `Install ${name} (on Debian: apt-get install ${packages}).`;
    describeNeeding(isThere, remedy, `${suite}, in ${name}`, () => body(tabIn(start)));
  }
}

function tabIn(start: () => Promise<Driver>): Tab {
  let driver: Driver, server, copies;
  beforeAll(async () => {
    server = await serveFolder(SITE_FOLDER, 0);
    const disk = pathToFileURL(path.join(SITE_FOLDER, "index.html"));
    const file = pathToFileURL(path.join(SITE_FOLDER, "../web-extra/recre.html"));
    copies = { http: server.url, disk, file };
    driver = await start();
  }, 180_000);
  afterEach(async () => {
    const thrown = await thrownSoFar();
    await driver.evaluate("localStorage.clear()");
    await driver.goto("about:blank");
    expect(thrown).toEqual([]);
  });
  afterAll(() => Promise.all([driver?.quit(), server?.close()]));

  const thrownSoFar = () => driver.evaluate("window.thrown ?? []");
  async function load(go: () => Promise<unknown>) {
    expect(await thrownSoFar()).toEqual([]);
    await go();
    await driver.evaluate(NOTE_ERRORS);
  }
  function shows(selector: string, text = "") {
    const check = `[...document.querySelectorAll(${JSON.stringify(selector)})]
      .some((element) => element.textContent.includes(${JSON.stringify(text)}))`;
    return until(() => driver.evaluate(check), `${selector} ${text}`).catch(async (error) => {
      const page = await driver.evaluate("document.body.innerText");
      throw new Error(`${error.message}. The page reads:\n${page}`);
    });
  }
  return {
    open: (address, copy = "http") =>
      load(() => driver.goto(`${copies[copy] ?? copy}?lang=en${address}`)),
    reload: () => load(() => driver.reload()),
    shows,
    evaluate: (expression) => driver.evaluate(expression),
    press: (key) => driver.press(key),
    click: (selector) => shows(selector).then(() => driver.click(selector)),
    upload: (selector, file) => shows(selector).then(() => driver.upload(selector, file)),
  };
}

async function startFirefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: FIREFOX,
    // With no names to look up, the browser's own services cannot leave this computer.
    extraPrefsFirefox: { "network.dns.disabled": true },
    timeout: 120_000,
  });
  const [page] = await browser.pages();
  page.setDefaultTimeout(120_000);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.locator(selector).click(),
    press: (key) => page.keyboard.press(key as KeyInput),
    upload: async (selector, file) =>
      ((await page.$(selector)) as ElementHandle<HTMLInputElement>).uploadFile(file),
    quit: () => browser.close(),
  };
}

/** WebKit has no headless mode, so it gets a screen that nobody sees. */
async function startWebKit(): Promise<Driver> {
  const screen = spawn(XVFB, ["-displayfd", "1", "-screen", "0", "1280x900x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  const env = {
    ...process.env,
    DISPLAY: `:${parseInt(display)}`,
    HOME: scratch(),
    // Paint without OpenGL. On this screen it is Mesa's software driver, which can crash the page
    // when two of WebKit's threads use it at once.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  const server = spawn(WEBKIT_DRIVER, [`--port=${port}`], { env, stdio: "ignore" });
  const stop = () => [server, screen].forEach((child) => child.kill());
  const binary = readdirSync("/usr/lib")
    .map((folder) => path.join("/usr/lib", folder, "webkit2gtk-4.1", "MiniBrowser"))
    .find(existsSync);
  try {
    const options = { "webkitgtk:browserOptions": { binary, args: ["--automation"] } };
    const driver = await webDriver(port, options);
    return { ...driver, quit: () => driver.quit().finally(stop) };
  } catch (error) {
    stop();
    throw error;
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
