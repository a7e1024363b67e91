// The ways in which the site gets to a class.

import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { GAMES } from "../../../games/catalogue";
import { serveFolder } from "../../../desktop/src/server/static-server";
import { siteFolder } from "../../../web/build/folder";
import { bundleSite } from "../../../web/build/scripts";
import { recre, scratch, start } from "../../support/command";
import {
  endingOf,
  expectAccessible,
  PHONE,
  typeOrders,
  boardOf,
  describeSite,
  keptOffline,
  press,
  saveOf,
  saying,
} from "../../support/site";
import { matchesIn } from "../../support/manual";
import { ROOT } from "../../support/paths";

jest.setTimeout(180_000);

function written(name, ...options) {
  const place = path.join(scratch(), name);
  expect(recre(["web", "--out", place, ...options])).toMatchObject({ status: 0, err: "" });
  return place;
}

/** All the text in a copy of the site, with the single file's packed assets unpacked. */
function allText(place) {
  const names = fs.statSync(place).isFile() ? [""] : fs.readdirSync(place, { recursive: true });
  const files = names
    .map((name) => path.join(place, name))
    .filter((file) => fs.statSync(file).isFile());
  const text = files.map((file) => fs.readFileSync(file, "utf8")).join("\n");
  // A pattern that matched a whole asset could overflow the stack.
  const unpacked = text
    .split(/\\?["`]|base64,/)
    .filter((word) => word.startsWith("H4sI"))
    .map((packed) => gunzipSync(Buffer.from(packed, "base64")).toString());
  return [text, ...unpacked].join("\n");
}

async function expectEveryGameToStart(page) {
  for (const { rules } of GAMES) {
    await page.evaluate(`location.hash = "#/${rules.name}?seed=7"`);
    await page.waitForFunction("history.state?.savedId");
    expect((await saveOf(page)).game).toBe(rules.name);
  }
}

/** Replaces what a folder holds by a site of the games alone. */
async function buildInto(folder, plugins = []) {
  const files = siteFolder(await bundleSite([], plugins), {});
  fs.rmSync(path.join(folder, "app"), { recursive: true, force: true });
  fs.mkdirSync(path.join(folder, "app"));
  for (const [file, content] of Object.entries(files))
    fs.writeFileSync(path.join(folder, file), content);
}

const isKept = (page, asset) =>
  page.evaluate(`caches.match("app/" + recre.assets["${asset}"]).then(Boolean)`);

const isControlled = (page) => page.waitForFunction("navigator.serviceWorker.controller");

describeSite("getting the site to a class", (site) => {
  test("recre web serves it until it is stopped", async () => {
    const { child, seen, printed, ended } = start("web --no-open --port 0 --json");
    await printed("\n");
    try {
      await boardOf(await site.visit("#/daleks?seed=7", { from: JSON.parse(seen.out).url }));
    } finally {
      child.kill();
    }
    await ended;
    expect(seen.err).toBe("");
  });

  test("the single file plays every game from a disk, and asks for no other file", async () => {
    const url = pathToFileURL(written("jeux de récré.html")).href;
    const page = await site.visit("#/train?seed=7", { from: url });
    const asked = [];
    page.on(
      "request",
      (request) => /^(blob|data):/.test(request.url()) || asked.push(request.url()),
    );
    await press(page, "Hint");
    await saying(page, /^Hint: /);
    await expectEveryGameToStart(page);
    await page.goto(`${url}#/about`);
    await page.getByText("Licences", { exact: true }).click();
    const licences = await page.getByText("== preact ==").textContent();
    expect([licences.includes("== MakeCode =="), licences.includes("== CPython ==")]).toEqual([
      true,
      false,
    ]);
    expect(asked).toEqual([]);
  });

  test("the folder has the licences of its interpreters, and of the libraries inside them", async () => {
    const page = await site.visit("#/about");
    await page.getByText("Licences", { exact: true }).click();
    const named = matchesIn(await page.locator("pre").textContent(), /^== (.+) ==$/gm);
    const held = ["pyodide", "CPython", "bzip2", "HACL*", "musl", "MicroPython", "blockly"];
    expect(named).toEqual(expect.arrayContaining(held));
  });

  test.each(["site", "site.html"])("%s holds no solution to the memory game", (name) => {
    const text = allText(written(name));
    const longLines = (file) =>
      fs
        .readFileSync(path.join(ROOT, file), "utf8")
        .split("\n")
        .map((line) => line.trim())
        .filter((line) => line.length > 40 && !line.includes('"'));
    const sources = [...longLines("main.ts"), ...longLines("main.py")];
    const picture = fs
      .readFileSync(path.join(ROOT, "memory/blocks.png"))
      .toString("base64")
      .slice(1000, 1100);
    expect(sources.length).toBeGreaterThan(10);
    expect([...sources, picture].filter((secret) => text.includes(secret))).toEqual([]);
    expect(text).not.toMatch(/:10[0-9A-F]{40}/);
  });

  test("under a sub-path it can be installed, and works with the server gone", async () => {
    const folder = written("collège/6e B");
    const server = await serveFolder(path.join(folder, "../.."), 0);
    const from = `${server.url}collège/6e B/`;
    const page = await site.visit("", { from, hasServiceWorker: true });
    try {
      await isControlled(page);
      const browser = await page.context().newCDPSession(page);
      const { errors, manifest } = await browser.send("Page.getAppManifest");
      expect([errors, manifest.startUrl]).toEqual([[], new URL("index.html", from).href]);
      const sizes =
        await page.evaluate(`Promise.all(${JSON.stringify(manifest.icons)}.map(async ({ url }) =>
        (await createImageBitmap(await (await fetch(url)).blob())).width))`);
      expect(sizes).toEqual(expect.arrayContaining([192, 512]));

      // The compiler is large, and is kept only once a page that needs it has been opened.
      expect([await isKept(page, "memory/board"), await isKept(page, "run/makecode")]).toEqual([
        true,
        false,
      ]);
      await page.evaluate(`location.hash = "#/run"`);
      await keptOffline(page, "run");
    } finally {
      await server.close();
    }
    await page.goto(`${from}?lang=en`);
    await expectEveryGameToStart(page);
    const loaded = `Promise.all(["memory/board", "run/makecode"].map(async (name) => typeof (await recre.load(recre.assets[name])).text))`;
    expect(await page.evaluate(loaded)).toEqual(["string", "string"]);
  });

  test("a game that is only listed, with no drawn view, plays from its words", async () => {
    const list = path.join(ROOT, "games/index.ts");
    const contents = `${fs.readFileSync(list, "utf8")}export { nim } from "../examples/nim";`;
    const setup = ({ onLoad }) =>
      onLoad({ filter: /index\.ts$/ }, (file) =>
        file.path === list ? { contents, loader: "ts" } : undefined,
      );
    const folder = scratch();
    await buildInto(folder, [{ name: "nim", setup }]);

    const from = pathToFileURL(path.join(folder, "index.html")).href;
    const page = await site.visit("", { from, isNew: true, screen: PHONE });
    await press(page, "Nim");
    await page.getByText("More settings").click();
    await page.getByLabel("Sticks at the start").fill("7");
    await press(page, "Play");
    await press(page, "Let's go!");
    await page.getByRole("region").getByText("Sticks left: 7.").waitFor();
    await expectAccessible(page);
    await typeOrders(page, "take 1", "undo", "take 3");
    const { state, assisted } = await saveOf(page);
    expect(assisted).toBe(true);
    await typeOrders(page, `take ${state.left}`);
    expect(await (await endingOf(page)).textContent()).toContain("You win!");
  });

  test("a missing script is told in words, and is asked for again", async () => {
    const folder = written("site");
    const from = pathToFileURL(path.join(folder, "index.html")).href;
    const scripts = path.join(folder, "app");
    const worker = path.join(
      scripts,
      fs.readdirSync(scripts).find((name) => name.startsWith("worker-")),
    );
    fs.renameSync(worker, `${worker}.away`);
    const page = await site.visit("#/daleks?seed=7", { from });
    await page.getByRole("alert").filter({ hasText: "could not be loaded" }).waitFor();
    // Once it is back, as when the network is, it loads with no reload.
    fs.renameSync(`${worker}.away`, worker);
    await page.evaluate(`location.hash = "#/train?seed=7"`);
    await boardOf(page);
    fs.rmSync(scripts, { recursive: true });
    await page.reload();
    await page.getByRole("alert").filter({ hasText: "extract all of it" }).waitFor();
    site.errors.length = 0;
  });
});
