// The offline copy, and the step from one real build of the site to the next.

import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { siteFolder } from "../../../web/build/folder";
import { binaryAsset } from "../../../web/build/page-build";
import { bundleSite } from "../../../web/build/scripts";
import {
  boardOf,
  describeSite,
  keptOffline,
  press,
  pressKeys,
  saveOf,
  SITE_FOLDER,
} from "../../support/site";
import { until } from "../../support/until";

jest.setTimeout(240_000);

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** A host that lets browsers keep every file for ten minutes, as GitHub Pages does. */
async function startHost(files) {
  const host = { files, asked: [], cuts: undefined, url: "" };
  const server = createServer((request, response) => {
    const file = request.url.replace(/\?.*/, "").slice(1) || "index.html";
    host.asked.push(file);
    if (host.cuts?.(file)) return request.destroy();
    const type = TYPES[path.extname(file)] ?? "application/octet-stream";
    const headers = { "Content-Type": type, "Cache-Control": "max-age=600" };
    response.writeHead(file in host.files ? 200 : 404, headers).end(host.files[file]);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  host.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return host;
}

const versionOf = (files) => /"version":"(\w+)"/.exec(files["index.html"])[1];

const keptFiles = async (page) =>
  (await page.evaluate(`caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())
    .then((requests) => requests.map(({ url }) => new URL(url).pathname.slice(1)))`)) as string[];

const isKept = (page, stem) =>
  until(async () => (await keptFiles(page)).some((file) => file.includes(stem)), stem);

describeSite("the offline copy", (site) => {
  let first, second;
  beforeAll(async () => {
    const names = fs.readdirSync(SITE_FOLDER, { recursive: true, encoding: "utf8" });
    first = Object.fromEntries(
      names
        .filter((name) => name !== "app")
        .map((name) => [name.replace("\\", "/"), fs.readFileSync(path.join(SITE_FOLDER, name))]),
    );
    // With other pages, every script differs.
    second = siteFolder(await bundleSite(["run"]), { "run/engine": binaryAsset("small") });
  });
  // A request that is cut is logged as an error.
  afterEach(() => {
    const others = site.errors.splice(0).filter((error) => !/net::ERR_|fetching the/.test(error));
    expect(others).toEqual([]);
  });

  /** A game with one move played, in a browser that has kept the first version. */
  async function playing() {
    const host = await startHost(first);
    const page = await site.visit("", { from: "about:blank", hasServiceWorker: true });
    // Playwright turns the browser's own cache off for as long as it screens requests.
    await page.context().unrouteAll();
    await page.goto(`${host.url}#/daleks?seed=7`);
    await boardOf(page);
    await pressKeys(page, "6");
    await page.waitForFunction("navigator.serviceWorker.controller");
    return { host, page };
  }

  async function expectGame(page, files, moves) {
    await boardOf(page);
    expect(await page.evaluate("recre.version")).toBe(versionOf(files));
    expect((await saveOf(page)).moves).toEqual(moves);
  }

  const offer = (page) => page.getByText("A new version is ready").waitFor();

  test.each([
    ["its page", (file) => file !== "index.html"],
    ["its page and its service worker", (file) => file.startsWith("app/")],
    ["all but one game", (file) => file.startsWith("app/snakes")],
  ])("a new version that is cut after %s leaves the stored one whole", async (_, cuts) => {
    const { host, page } = await playing();
    Object.assign(host, { files: second, cuts, asked: [] });
    await page.reload();
    await expectGame(page, first, ["6"]);
    await until(async () => host.asked.includes("index.html"), "a request for the new page");
    await page.evaluate(`location.hash = "#/snakes?seed=7"`);
    await page.locator(".snakes-roll").waitFor();

    host.cuts = undefined;
    // A try that began while the network was cut has to fail first.
    const backOnline = `navigator.serviceWorker.ready.then(({ installing, waiting }) =>
      installing ?? waiting ?? dispatchEvent(new Event("online"))).then(() => {})`;
    await until(async () => {
      await page.evaluate(backOnline);
      return page.getByText("A new version is ready").count();
    }, "the offer");
  });

  test("a tab that is looked at again offers the new version, which takes over offline", async () => {
    const { host, page } = await playing();
    await page.evaluate(`location.hash = "#/run"`);
    await keptOffline(page, "run");
    await page.goBack();
    host.files = second;
    await page.evaluate(`document.dispatchEvent(new Event("visibilitychange"))`);
    await offer(page);
    host.cuts = () => true;

    // The open tab can still load a script of its own version.
    await press(page, "Share");
    await page.getByRole("img", { name: "QR code of the link" }).waitFor();
    await pressKeys(page, "Escape", "8");
    await Promise.all([page.waitForEvent("load"), press(page, "Reload")]);
    await expectGame(page, second, ["6", "8"]);
    // The page that had been opened came with the new version, and the old files go.
    await isKept(page, "run-engine");
    await until(
      async () => (await keptFiles(page)).every((file) => file in second || file === "opened/run"),
      "the old files to go",
    );
  });

  test("a reload brings the new version, or its offer if it is slow to come", async () => {
    const { host, page } = await playing();
    host.files = second;
    await page.reload();
    if ((await page.evaluate("recre.version")) === versionOf(first)) {
      await offer(page);
      await page.reload();
    }
    await expectGame(page, second, ["6"]);
    expect(await page.getByText("A new version is ready").count()).toBe(0);
  });

  test("another page at the same address is shown", async () => {
    const { host, page } = await playing();
    host.files = { "index.html": `<link rel="icon" href="data:,"><h1>We have moved</h1>` };
    // The stored page is shown for as long as the host is slow to answer.
    await until(async () => {
      await page.reload();
      return (await page.content()).includes("We have moved");
    }, "the other page");
  });

  test("a visitor who only plays downloads nothing of the other pages, in either version", async () => {
    const { host, page } = await playing();
    host.files = second;
    await page.evaluate(`dispatchEvent(new Event("online"))`);
    await offer(page);
    expect(host.asked.filter((file) => /^app\/(run|check)-/.test(file))).toEqual([]);
    const bytes = [...new Set(host.asked)].map((file) => first[file]?.length ?? 0);
    expect(bytes.reduce((sum, size) => sum + size)).toBeLessThan(2_500_000);
  });
});
