// The addresses that the manual of release 1.1 shows, and all that its site kept in a browser.
// When a page is redesigned, change how these tests get to a thing, and never what they find.

import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parse } from "csv-parse/sync";
import type { Page } from "playwright-core";
import { scratch, start } from "../support/command";
import { json } from "../support/in-process";
import { boardOf, describeSite, downloaded, press, saveOf } from "../support/site";
import { fixture, recorded } from "./records";

jest.setTimeout(300_000);

/** Runs in the browser: fills its storage with a dump. */
async function restore(dump: string) {
  const { localStorage, indexedDB, atob } = globalThis;
  const bytes = (base64) => Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  const kept = JSON.parse(dump, (_, value) => (value?.base64 ? bytes(value.base64) : value));
  Object.assign(localStorage, kept.localStorage);
  for (const { name, version, stores } of kept.databases) {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const [storeName, records] of Object.entries(stores)) {
        const store = request.result.createObjectStore(storeName);
        for (const [key, value] of Object.entries(records)) store.put(value, key);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }
}

/** The game on a page, in the fields of JSON play, with its moves. */
async function gameOn(page: Page) {
  await boardOf(page);
  const [save, home] = [await saveOf(page), scratch()];
  writeFileSync(path.join(home, "game.json"), JSON.stringify(save));
  const [line] = await json([save.game, "--load", "game.json"], [], home);
  return { ...line, moves: save.moves };
}

const sees = (page: Page, text) => page.getByText(text).first().waitFor();
const seesPicture = (page: Page, name, timeout?) =>
  page.getByRole("img", { name }).first().waitFor({ timeout });
const alertsOn = (page: Page) => page.getByRole("alert").filter({ hasText: /\S/ });

describeSite("the site of release 1.1", (site) => {
  let server, served;
  beforeAll(async () => {
    server = start("web --no-open --port 0 --json");
    await server.printed("\n");
    served = JSON.parse(server.seen.out);
  });
  afterAll(() => {
    server.child.kill();
    return server.ended;
  });

  test("is served by recre web, which says where", () => {
    const { port } = served;
    const url = `http://127.0.0.1:${port}/`;
    expect(served).toMatchObject({
      url,
      port: expect.any(Number),
      network: [],
      withSolution: false,
    });
  });

  /** Loads the site anew at an address. A page serves many, as a new one costs more than a load. */
  async function open(page: Page, address) {
    await page.goto("about:blank");
    await page.goto(served.url + address);
  }

  describe("addresses", () => {
    const blankPage = () => site.visit("", { from: "about:blank" });

    test("each deals its game", async () => {
      const page = await blankPage();
      for (const record of recorded("1.1", "addresses")) {
        const { address } = record;
        await open(page, `index.html${address}`);
        expect({ address, ...(await gameOn(page)) }).toMatchObject(record);
        // Or a later link to the same game would go on with this one.
        await page.evaluate("localStorage.clear()");
      }
    });

    test("each date has the same game", async () => {
      const page = await blankPage();
      for (const record of recorded("1.1", "daily")) {
        const { address } = record;
        await open(page, address);
        await press(page, "Play");
        expect({ address, ...(await gameOn(page)) }).toMatchObject(record);
      }
    });

    test("each leads to its page", async () => {
      const page = await blankPage();
      for (const [address, title, text] of [
        ["#/train", /train/i, /lots/i],
        ["#/dungeon/watch?seed=7", /dungeon/i, /Camille/],
        ["#/memory", /memory/i, /A\+B/],
        ["#/run?seed=7", /program/i, /hex/],
        ["#/check", /mark/i, /zip/],
        ["#/rank", /results/i, /zip/],
        ["#/guide", /guide/i, /USB/],
        ["#/levels/daleks", /levels/i, /Take cover/],
        ["#/editor/train?level=7", /editor/i, /108\.5/],
        ["#/daily", /day|daily/i, /today/i],
        ["index.html?lang=fr", /Récré/, /Serpents/],
      ] as const) {
        await open(page, address);
        await page.locator("main", { hasText: text }).waitFor();
        expect([address, await page.title()]).toEqual([address, expect.stringMatching(title)]);
        expect([address, ...(await alertsOn(page).allTextContents())]).toEqual([address]);
      }
    });
  });

  describe("what it kept", () => {
    /** Comes back with the browser that used the release. That browser prefers French and light. */
    async function comeBack(address) {
      const page = await site.visit("", { from: "about:blank", lang: "fr", isNew: true });
      // The storage is filled from an empty page, before any of today's code has run.
      const empty = `${served.url}empty`;
      await page.route(empty, (route) => route.fulfill({ contentType: "text/html", body: "" }));
      await page.goto(empty);
      await page.evaluate(restore, readFileSync(fixture("release-1.1/browser.json"), "utf8"));
      await page.goto(served.url + address);
      return page;
    }

    test("the language, the colours, the sound and the player's name", async () => {
      const page = await comeBack("#/dungeon");
      expect(await page.getByRole("textbox", { name: /name/i }).inputValue()).toBe("Inès");
      await page.getByRole("button", { name: /dark/i, pressed: true }).waitFor();
      await page.getByRole("button", { name: /sound/i, pressed: false }).waitFor();
    });

    test("unfinished games, already explained", async () => {
      const page = await comeBack("");
      for (const record of recorded("1.1", "kept")) {
        const { address } = record;
        await open(page, address);
        await boardOf(page);
        expect(await page.getByRole("dialog").count()).toBe(0);
        expect({ address, ...(await gameOn(page)) }).toMatchObject(record);
      }
    });

    test("the last finished game, and one that was opened from a file", async () => {
      const page = await comeBack("#/dungeon/replay");
      expect(await page.getByRole("slider").getAttribute("max")).toBe("11");
      await open(page, "#/daleks/replay?of=file");
      expect(await page.getByRole("slider").getAttribute("max")).toBe("2");
    });

    test("scores and stars", async () => {
      const page = await comeBack("#/scores/dungeon");
      await page.getByRole("row", { name: /\b500\b.*Zoé|Zoé.*\b500\b/ }).waitFor();
      await page.goto(`${served.url}#/scores/daleks`);
      await page.getByRole("row", { name: /\b1,?000\b/ }).waitFor();
      await page.getByRole("row", { name: /assisted/i }).waitFor();
      await page.goto(`${served.url}#/levels/daleks`);
      await page.getByRole("link", { name: /First crash.*3 stars/ }).waitFor();
    });

    test.each([
      ["daleks", "daleks-le-detour.txt"],
      ["train", "train-la-navette.txt"],
    ])("the draft of a level of %s", async (game, name) => {
      const page = await comeBack(`#/editor/${game}`);
      await sees(page, /\bPar\b/);
      const { file } = await downloaded(page, () => press(page, "Download"));
      const stateOf = async (level) => (await json([game, "--level", level]))[0].state;
      expect(await stateOf(file)).toEqual(
        await stateOf(fixture(`release-1.1/files/levels/${name}`)),
      );
    });

    test("a position in the memory game", async () => {
      const page = await comeBack("#/memory?seed=7");
      await page.getByRole("button", { name: "Continue" }).click();
      await seesPicture(page, /giraffe/i);
      await sees(page, /\b2 of 3\b/);
    });

    test("a marked class, with its rubric, scale, rulings, comment and files", async () => {
      const page = await comeBack("#/check");
      await press(page, /^My class/);
      await press(page, "Rubric and settings");
      for (const name of ["rubric.yaml", "starter.ts"]) {
        await page.getByText(name).first().waitFor({ state: "attached" });
      }
      await press(page, "Marks");
      await page.locator("button:enabled", { hasText: "CSV" }).waitFor({ timeout: 200_000 });
      const { text } = await downloaded(page, () => press(page, /CSV/));
      // The rubric has 22 shares. Ada was granted 1, and Bob lost 2 and was refused the 4 of `order`.
      expect(parse(text, { bom: true, columns: true })).toMatchObject([
        { Student: "Ada", Mark: "44", "Out of": "44", Comment: "« Bye » convient aussi." },
        { Student: "Bob", Mark: "32", "Out of": "44", Comment: "" },
      ]);
      await press(page, "Ada");
      await press(page, "Play it");
      await seesPicture(page, /\bD\b/, 200_000);
    });
  });
});
