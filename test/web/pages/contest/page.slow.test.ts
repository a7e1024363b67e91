import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { json, scratch } from "../../../support/command";
import { zipOf } from "../../../support/files";
import { FIXTURES, ROOT } from "../../../support/paths";
import {
  boardOf,
  chooseFiles,
  describeSite,
  downloaded,
  expectAccessible,
  keptOffline,
  PHONE,
  press,
} from "../../../support/site";

const starter = (file) => readFileSync(path.join(ROOT, "examples/bots", file), "utf8");
// These two play by chance and by the clock.
const RANDOM = `from recre import *
import random, time
while playing():
    ways = safe_directions()
    step(ways[(random.randrange(99) + time.time_ns() // 999) % len(ways)]) if ways else teleport()
`;
const RANDOM_JS = `import { playing, safeDirections, step, teleport } from "recre";
while (playing()) {
  const ways = safeDirections();
  ways.length ? step(ways[Math.floor(Math.random() * 99 + Date.now()) % ways.length]) : teleport();
}
`;
const ZIP = path.join(scratch(), "6B.zip");
writeFileSync(
  ZIP,
  zipOf({
    "Ada_11_assignsubmission_file/bot.py": starter("daleks/starter.py"),
    "Bob_12_assignsubmission_file/bot.js": RANDOM_JS,
    "Chloé_13_assignsubmission_file/bold.py": "from recre import *\nhold()\n",
    "Chloé_13_assignsubmission_file/lucky.py": RANDOM,
    "=Dan_14_assignsubmission_file/bot.py": 'from recre import *\nplay("fly")\nprint("<b>" + 1)\n',
  }),
);

const drop = (page: Page, files) => chooseFiles(page, () => press(page, /^Cho.* zip$/), files);
const typed = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const namesOn = (page: Page) => page.locator(".contest-ranking bdi").allTextContents();

/** Whether the browser would ask before it reloads the page. */
const asksFirst = (page: Page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

describeSite("a contest on the site", (site) => {
  test("gives the command's scores and files, from a disk, and outlives a reload", async () => {
    const page = await site.visit("#/contest", { from: "disk" });
    await drop(page, ZIP);
    await page.getByRole("heading", { name: "3 bots" }).waitFor();
    expect(await asksFirst(page)).toBe(true);
    await press(page, "lucky.py");
    await page.getByRole("heading", { name: "4 bots" }).waitFor();
    await page.getByLabel("Daleks").check();
    await page.getByLabel("Games for each bot").fill("3");
    await page.getByLabel(/^Seed/).fill("7");
    await page.getByText("More settings").click();
    await page.getByLabel("Turns before").fill("40");
    await expectAccessible(page);
    expect(await asksFirst(page)).toBe(false);
    await page.reload();
    // Each worker would start a Python of its own.
    await page.evaluate(`Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }), 0`);
    await press(page, "Start the contest");
    await page.locator(".contest-ranking").waitFor();
    await page.reload();
    await page.getByText(/=Dan, 3 games. In game 1 it stopped on line 3 .*TypeError/).waitFor();
    await page.getByText(/=Dan, 3 refused moves. In game 1, "fly" was refused on line 2/).waitFor();
    await expectAccessible(page);

    const out = scratch();
    const options = "--games 3 --seed 7 --max-turns 40 --jobs 1 --pick Chloé/lucky".split(" ");
    const [theirs] = json(["contest", "daleks", "--bots", ZIP, ...options, "--out", out]);
    expect(JSON.parse((await downloaded(page, () => press(page, "JSON"))).text)).toEqual(theirs);
    expect(await namesOn(page)).toEqual(theirs.ranking.map(({ name }) => name));
    const zip = unzipSync(
      readFileSync((await downloaded(page, () => press(page, /\(zip\)/))).file),
    );
    expect(Object.keys(zip)).toHaveLength(2 + readdirSync(path.join(out, "replays")).length);
    for (const [file, bytes] of Object.entries(zip)) {
      expect(Buffer.from(bytes).toString()).toBe(readFileSync(path.join(out, file), "utf8"));
    }

    await press(page, /^Best game: Ada/);
    await boardOf(page);
    await page.keyboard.press("Escape");
    await press(page, "Delete this contest");
    await press(page, "Delete this contest");
    await page.getByText("Drop the class's bots here").waitFor();
    await page.goBack();
    await page.getByText("does not hold that contest").waitFor();
  });

  test("stops, keeps its bots, and then plays offline on the projector, in French", async () => {
    const page = await site.visit("#/contest", {
      screen: PHONE,
      lang: "fr",
      isDark: true,
      hasServiceWorker: true,
    });
    await keptOffline(page, "contest");
    await page.context().setOffline(true);
    await page.reload();
    const bots = [typed("Ève.js", starter("dungeon/starter.js")), typed("Loop.js", "for (;;);")];
    await drop(page, bots);
    await drop(page, bots);
    await page.getByLabel(/donjon/i).check();
    await page.getByLabel("Parties par robot").fill("1000");
    await press(page, "Lancer le concours");
    await page.getByText(/Parties jouées.*sur 3000/).waitFor();
    expect(await asksFirst(page)).toBe(true);
    await press(page, "Arrêter");
    await press(page, "Retirer Loop");
    await page.getByRole("heading", { name: "1 robot" }).waitFor();
    expect(await page.locator("iframe").count()).toBe(0);

    await page.getByLabel("Parties par robot").fill("1");
    await press(page, "Lancer au projecteur");
    await page.getByText("À vos marques…").waitFor();
    expect(await namesOn(page)).toEqual([]);
    await expectAccessible(page);
    await press(page, "Lancer la course");
    await page.locator('.contest-podium [data-rank="1"]').getByText("Ève").waitFor();
    await page.keyboard.press("Escape");
    await page.locator(".contest-ranking").waitFor();
    expect((await namesOn(page)).sort()).toEqual(["recre", "Ève"]);
    await expectAccessible(page);
  });

  test("of version 1 opens, and settings that make no game are explained", async () => {
    const page = await site.visit("#/contest");
    await page.getByText("Drop the class's bots here").waitFor();
    const kept = JSON.parse(readFileSync(path.join(FIXTURES, "site/contest-1.json"), "utf8"));
    await page.evaluate(async (kept) => {
      const request = indexedDB.open("recre-contest");
      await new Promise((resolve) => (request.onsuccess = resolve));
      const writing = request.result.transaction("contests", "readwrite");
      writing.objectStore("contests").put(kept, kept.id);
      await new Promise((resolve) => (writing.oncomplete = resolve));
    }, kept);
    const desk = readFileSync(path.join(FIXTURES, "site/contest-desk-1.json"), "utf8");
    await page.evaluate((desk) => sessionStorage.setItem("recre/contest-desk.json", desk), desk);
    await page.reload();
    await page.getByText("notes.docx is no bot.").waitFor();
    expect(await page.locator(".contest-bots bdi").allTextContents()).toEqual(["Zoé"]);
    expect(await page.getByLabel("Games for each bot").inputValue()).toBe("4");
    await press(page, /2 bots, 2 games each/);
    await press(page, /^Worst game: Ada/);
    await boardOf(page);
    await page.keyboard.press("Escape");
    await press(page, "Again with these bots");
    await page.getByText("More settings").click();
    await chooseFiles(page, () => press(page, /^Choose a file/), typed("mine.txt", "no level"));
    await page.getByLabel("mine.txt").waitFor();
    await press(page, "Start the contest");
    await page.locator(".note.bad").getByText("mine.txt").waitFor();
    await page.getByLabel("One of Récré's levels").selectOption({ index: 1 });
    await press(page, "Start the contest");
    await page.getByRole("heading", { name: /First delivery/ }).waitFor();
  });
});
