import path from "node:path";
import { pathToFileURL } from "node:url";
import { parse } from "csv-parse/sync";
import type { Page } from "playwright-core";
import { serveFolder } from "../../../../desktop/src/server/static-server";
import { CLASS_ZIP, folderWith, solution, source } from "../../../support/small-class";
import {
  chooseFiles,
  describeSite,
  keptOffline,
  downloaded,
  expectAccessible,
  PHONE,
  press,
  SITE_FOLDER,
} from "../../../support/site";

const TEN_MINUTES = 600_000;
const KEPT = JSON.parse(source("test/fixtures/marking/work-1.json"));
const file = (name, content) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content),
});
const marksOn = (page: Page) =>
  page.locator(".marks-glance tbody td:nth-child(2)").allTextContents();
const criterion = (page: Page, id) =>
  page.locator(".marks-criteria > li", { has: page.locator(`code:text-is("${id}")`) });

/** Waits until all is marked and compared, which is when it can be exported. */
const finished = (page: Page) =>
  page.locator("button:enabled", { hasText: "CSV" }).waitFor({ timeout: TEN_MINUTES });

/** Writes records in the page's database, and gives the keys that it then holds. */
function stored(page: Page, records = {}): Promise<string[]> {
  return page.evaluate(`new Promise((resolve) => {
    indexedDB.open("recre-marking").onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction("work", "readwrite");
      const store = transaction.objectStore("work");
      for (const [key, value] of Object.entries(${JSON.stringify(records)})) store.put(value, key);
      const keys = store.getAllKeys();
      transaction.oncomplete = () => resolve(keys.result);
    };
  })`);
}

/** Drops files or folders of the disk on the page, as a mouse does. */
async function drop(page: Page, files: string[]) {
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

describeSite("marking on the site", (site) => {
  test(
    "a teacher marks a zip from a disk, rules, comments, reloads, exports and erases",
    async () => {
      const page = await site.visit("#/check", { from: "disk" });
      await page.locator(".drop-zone").waitFor();
      await expectAccessible(page);
      await chooseFiles(
        page,
        () => press(page, "Choose files or a zip"),
        file("6B.zip", CLASS_ZIP),
      );
      // A reload in the middle loses nothing: marking goes on.
      await page.getByText(/^Marking: \d of 4|Ada and Zoé/).waitFor({ timeout: TEN_MINUTES });
      await page.reload();
      await finished(page);
      expect(await marksOn(page)).toEqual(["17", "20", "?", "19"]);
      expect(await page.locator(".marks-pair summary").first().textContent()).toContain(
        "Ada and Zoé",
      );
      expect(await page.locator("main img").count()).toBe(0);
      // Tom's zip is damaged, which leaves nothing to decide.
      expect(await page.getByText("Start the review").count()).toBe(0);
      await expectAccessible(page);

      await press(page, /onerror/);
      await criterion(page, "exit").getByRole("button", { name: "Grant" }).click();
      await page.getByLabel("Comment").fill("=Ciao <i>is fine</i>");
      await expectAccessible(page);
      await press(page, "The class");
      await page.getByText("Rubric, starter code").click();
      await page.getByLabel("Marks are out of").fill("10");
      await page.keyboard.press("Tab");
      await stored(page);
      await page.reload();
      await finished(page);
      expect(await marksOn(page)).toEqual(["9", "10", "?", "9.5"]);

      const csv = await downloaded(page, () => press(page, "Export the CSV"));
      const rows = parse<Record<string, string>>(csv.text, { bom: true, columns: true });
      expect(rows.map(({ Mark }) => Mark)).toEqual(["9", "10", "", "9.5"]);
      const exit = Object.keys(rows[0]).find((title) => title.includes("Bye"));
      expect(rows[0]).toMatchObject({ [exit]: "pass", Comment: "'=Ciao <i>is fine</i>" });
      const report = await downloaded(page, () => press(page, "Export the report"));
      const opened = await site.visit("", { from: pathToFileURL(report.file).href, screen: PHONE });
      expect(await marksOn(opened)).toEqual(await marksOn(page));
      expect(await opened.locator(".comment").textContent()).toBe("=Ciao <i>is fine</i>");
      await expectAccessible(opened);
      await opened.getByLabel(/^Replay/).check();
      expect(await opened.evaluate("document.getAnimations().length")).toBeGreaterThan(0);
      await opened.getByLabel("Print only this page").nth(1).check();
      await opened.emulateMedia({ media: "print" });
      expect(await opened.locator("h2:visible").allTextContents()).toEqual(["Ada"]);

      await page.getByText("Rubric, starter code").click();
      await page.getByLabel("Marks are out of").fill("50");
      await page.keyboard.press("Tab");
      await page.getByText("Mark / 50").waitFor();
      await press(page, "Erase everything");
      await page.getByRole("dialog").getByRole("button", { name: "Erase everything" }).click();
      await page.getByText("Drop a class here").waitFor();
      expect(await page.getByLabel("Marks are out of").inputValue()).toBe("20");
      expect(await stored(page)).toEqual([]);
    },
    TEN_MINUTES,
  );

  test(
    "a dropped folder is marked again by a rubric, and compared without its starter code",
    async () => {
      const broken = `${solution("handlers.ts")}\nunfinished(`;
      const files = { "c/ada/main.ts": broken, "c/bob.ts": broken };
      const page = await site.visit("#/check", { isDark: true });
      await drop(page, [path.join(folderWith(files), "c")]);
      await finished(page);
      // The same class comes again, with a latecomer.
      await drop(page, [path.join(folderWith({ ...files, "c/eve.ts": "late(" }), "c")]);
      await page
        .locator(".marks-glance")
        .getByText("eve", { exact: true })
        .waitFor({ timeout: TEN_MINUTES });
      await finished(page);
      const students = await page.locator(".marks-glance tbody th").allTextContents();
      expect(students).toEqual(["ada", "bob", "eve"]);
      expect(await page.locator(".marks-pair").count()).toBe(1);
      await expectAccessible(page);

      await page.getByText("Rubric, starter code").click();
      const choose = (group, chosen) => {
        const button = page
          .getByRole("group", { name: group, exact: true })
          .getByText("Choose a file");
        return chooseFiles(page, () => button.click(), chosen);
      };
      await choose("Rubric", file("notes.txt", "hello"));
      await page.getByText("notes.txt: This is not a rubric").waitFor();
      await choose("Rubric", file("r.yaml", source("test/fixtures/rubric-1/rubric.yaml")));
      await page.getByText("r.yaml").waitFor();
      await finished(page);
      const criteria = (await page.locator(".marks-upright").allTextContents()).join();
      expect(["Readme", "Python"].filter((word) => criteria.includes(word))).toEqual(["Readme"]);
      await choose("Starter code", file("start.ts", solution("handlers.ts")));
      await page.getByText("No two programs look much alike").waitFor({ timeout: TEN_MINUTES });
    },
    TEN_MINUTES,
  );

  test(
    "a pupil checks and plays a hex on a phone, in French, once the network has gone",
    async () => {
      const server = await serveFolder(SITE_FOLDER, 0);
      const visit = {
        screen: PHONE,
        lang: "fr",
        from: server.url,
        hasServiceWorker: true,
      } as const;
      const page = await site.visit("#/check", visit);
      try {
        await keptOffline(page, "check", "run");
      } finally {
        await server.close();
      }
      await page.reload();
      const hex = file("jeu.hex", source("built/binary.hex"));
      await chooseFiles(page, () => press(page, "Choisir des fichiers ou un zip"), hex);
      await finished(page);
      expect(await criterion(page, "hard-win").textContent()).toContain("réussi");
      await expectAccessible(page);

      await press(page, "Y jouer");
      const shows = (letter) => page.getByRole("img", { name: new RegExp(`\\b${letter}\\b`) });
      await shows("D").waitFor({ timeout: TEN_MINUTES });
      await page.keyboard.press("b");
      await shows("S").waitFor();
      await expectAccessible(page);
    },
    TEN_MINUTES,
  );

  test("work of version 1 opens whole, and two tabs agree", async () => {
    const page = await site.visit("#/check");
    await page.locator(".drop-zone").waitFor();
    await stored(page, KEPT);
    await page.reload();
    expect(await page.locator(".marks-head").textContent()).toBe("Sample7.5 / 102.5 pt blocked");
    expect(await page.getByLabel("Comment").inputValue()).toBe("Le menu marche.");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await criterion(other, "exit").getByRole("button", { name: "Grant" }).click();
    await page.getByText("10 / 10").waitFor();
  });

  test("work from a newer Récré is left as it is", async () => {
    const page = await site.visit("#/check");
    await page.locator(".drop-zone").waitFor();
    await stored(page, { class: { ...KEPT.class, version: 2 } });
    await page.reload();
    await page.getByText("comes from a newer Récré").waitFor();
    expect(await page.locator(".drop-zone").count()).toBe(0);
    expect(await stored(page)).toEqual(["class"]);
  });
});
