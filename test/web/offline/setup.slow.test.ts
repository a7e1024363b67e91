// Only a whole Chromium can tell whether a site installs. Its headless shell says yes to any page.
import path from "node:path";
import { chromium } from "playwright-core";
import { serveFolder } from "../../../desktop/src/server/static-server";
import { stayOffline } from "../../../memory/toolchain/chromium";
import { scratch } from "../../support/command";
import { describeNeeding, findProgram } from "../../support/needs";
import { SITE_FOLDER } from "../../support/site";

const executablePath = findProgram("chromium", "chromium-browser", "google-chrome");

describeNeeding(executablePath, "Install Chromium or Chrome.", "installing the site", () => {
  test("Chromium finds nothing against the folder under a sub-path, unlike the single file", async () => {
    // With a profile of its own, since nothing installs from a private window.
    const context = await chromium.launchPersistentContext(scratch(), {
      executablePath,
      args: ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
      serviceWorkers: "block",
    });
    const server = await serveFolder(path.dirname(SITE_FOLDER), 0);
    try {
      await stayOffline(context);
      context.setDefaultTimeout(120_000);
      const page = await context.newPage();
      const browser = await context.newCDPSession(page);
      async function objectionsTo(place: string) {
        await page.goto(server.url + place);
        await page.locator(".cards").waitFor();
        const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
        return installabilityErrors.map(({ errorId }) => errorId);
      }
      expect(await objectionsTo("web-extra/recre.html")).toContain("no-manifest");
      expect(await objectionsTo("web/")).toEqual([]);
    } finally {
      await context.close();
      await server.close();
    }
  }, 300_000);
});
