// A headless Chromium that cannot leave this computer.
import { existsSync } from "node:fs";
import path from "node:path";
import { type Browser, type BrowserContext, chromium } from "playwright-core";
import { BuildError } from "./build-error";

/** What to do when there is no browser. */
export const CHROMIUM_REMEDY =
  "Install Chromium or Chrome (on Debian: apt-get install chromium), or set RECRE_CHROMIUM to its path.";

// The first is Chromium without its windows and menus, which opens a page three times as fast.
const ON_THE_PATH = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const ELSEWHERE = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];

/** The browser that RECRE_CHROMIUM names or, without it, the first one that is installed. */
export function findChromium(): string | undefined {
  const { RECRE_CHROMIUM, PATH = "" } = process.env;
  const folders = PATH.split(path.delimiter);
  const usual = ON_THE_PATH.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return (RECRE_CHROMIUM ? [RECRE_CHROMIUM] : [...usual, ...ELSEWHERE]).find(existsSync);
}

/** Starts the browser, with none of its own background traffic. */
export function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new BuildError(`No browser was found. ${CHROMIUM_REMEDY}`);
  // Playwright already turns off updates and sync. The rule stops what it does not: name look-ups.
  const noLookUps = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
  const args = ["--disable-gpu", "--disable-quic", "--disable-lcd-text", noLookUps];
  return chromium.launch({ executablePath, args });
}

/** Aborts every request that is not to loopback. The list that it returns collects their URLs. */
export async function stayOffline(context: BrowserContext): Promise<string[]> {
  const refused: string[] = [];
  const isOutside = (url: URL): boolean => url.protocol !== "file:" && url.hostname !== "127.0.0.1";
  await context.route(isOutside, (route) => {
    refused.push(route.request().url());
    return route.abort();
  });
  await context.routeWebSocket(isOutside, (socket) => {
    refused.push(socket.url());
    return socket.close();
  });
  return refused;
}
