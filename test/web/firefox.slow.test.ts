// A shorter pass in a stock Firefox, which only puppeteer can drive.

import { cpSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { serveFolder } from "../../desktop/src/server/static-server";
import { scratch } from "../support/command";
import { botCommands, newSession } from "../support/matches";
import { describeNeeding, findProgram } from "../support/needs";
import { SITE_FOLDER } from "../support/site";

const executablePath = findProgram("firefox-esr", "firefox");
const REMEDY = "Install Firefox (on Debian: apt-get install firefox-esr).";

describeNeeding(executablePath, REMEDY, "the site in Firefox", () => {
  let browser, server, page, errors;
  const copies = { http: "", disk: "", file: "" };
  beforeAll(async () => {
    const folder = scratch();
    cpSync(SITE_FOLDER, folder, { recursive: true });
    server = await serveFolder(SITE_FOLDER, 0);
    copies.http = server.url;
    copies.disk = pathToFileURL(path.join(folder, "index.html")).href;
    copies.file = pathToFileURL(path.join(SITE_FOLDER, "../web-extra/recre.html")).href;
    // With no names to look up, the browser's own services cannot leave this computer.
    const extraPrefsFirefox = { "network.dns.disabled": true, "intl.accept_languages": "en" };
    browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  }, 120_000);
  beforeEach(async () => {
    errors = [];
    page = await browser.newPage();
    page.on("pageerror", (error) => errors.push(String(error)));
  });
  afterEach(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  const shown = (selector, text) =>
    page.waitForFunction(
      `document.querySelector(${JSON.stringify(selector)})?.textContent.includes(${JSON.stringify(text)})`,
    );

  async function open(url) {
    await page.goto(url);
    await page.locator(".dialog-foot button").click();
  }

  test.each([
    ["daleks", "http", "5", "5"],
    ["snakes", "disk", "roll", " "],
    ["dungeon", "file", "0", "0"],
  ])(
    "%s (%s) ends as the rules say, by its keys and across a reload",
    async (game, copy, command, key) => {
      const { match, words } = newSession(game);
      await open(`${copies[copy]}#/${game}?seed=7`);
      while (match.status === "playing") {
        match.playAll([command]);
        await page.keyboard.press(key);
        if (match.moves.length !== 2) continue;
        await page.reload();
        await shown(".message", "Welcome back");
      }
      await shown(".ending", words.ending(match.state, match.score));
    },
  );

  test("the train is won from a disk by following the hints", async () => {
    await open(`${copies.disk}#/train?seed=7&lots=1`);
    for (let left = botCommands("train", { lots: 1 }).length; left > 0; left--) {
      await page.locator(".tool").click();
      await page.locator(".message.hint .button").click();
    }
    await shown(".ending", "Score 1000");
  });
});
