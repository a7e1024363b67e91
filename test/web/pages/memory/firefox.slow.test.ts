// A short pass over the drawn micro:bit in a stock Firefox, which only puppeteer can drive.
import path from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { PROJECT_FOLDER } from "../../../../memory/toolchain/project";
import { describeNeeding, findProgram } from "../../../support/needs";
import { SITE_FOLDER } from "../../../support/site";

const executablePath = findProgram("firefox-esr", "firefox");

describeNeeding(executablePath, "Install Firefox.", "the drawn micro:bit in Firefox", () => {
  test("from a disk, the memory game plays, and so does its Python once dropped", async () => {
    // With no names to look up, the browser's own services cannot leave this computer.
    const extraPrefsFirefox = { "network.dns.disabled": true, "intl.accept_languages": "en" };
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath,
      extraPrefsFirefox,
      timeout: 120_000,
    });
    try {
      const page = await browser.newPage();
      const errors = [];
      page.on("pageerror", (error) => errors.push(String(error)));
      page.setDefaultTimeout(120_000);
      const shows = (letter: string) => page.waitForSelector(`svg[aria-label$="“${letter}”"]`);

      await page.goto(`${pathToFileURL(path.join(SITE_FOLDER, "index.html"))}#/memory`);
      await page.locator(".dialog-foot button").click();
      await page.locator(".microbit-B").click();
      await shows("S");
      await page.keyboard.press(" ");
      await page.waitForSelector("[data-phase=watching], [data-phase=picking]");

      await page.evaluate(() => (location.hash = "#/run"));
      const input = await page.waitForSelector("input[type=file]");
      await input.uploadFile(path.join(PROJECT_FOLDER, "main.py"));
      await shows("D");
      await page.keyboard.press("a");
      await shows("X");
      expect(errors).toEqual([]);
    } finally {
      await browser.close();
    }
  }, 300_000);
});
