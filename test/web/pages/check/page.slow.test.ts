import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { parse } from "csv-parse/sync";
import { unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { serveFolder } from "../../../../desktop/src/server/static-server";
import { zipOf } from "../../../support/files";
import {
  chooseFiles,
  describeSite,
  downloaded,
  dropFiles,
  expectAccessible,
  keptOffline,
  PHONE,
  press,
  SITE_FOLDER,
} from "../../../support/site";
import { source } from "../../../support/small-class";
import { agree, BELOW_ZERO, COUNTER, drag, file, give, marksOn } from "./support";
import { sees, stored, STORES } from "./support";

const HOSTILE = "=1+1 <img src=x onerror=alert(1)>";
const folderOf = (name, id) => `${name}_${id}_assignsubmission_file`;
const CLASS = {
  [`${folderOf("Ada", 1)}/main.py`]: BELOW_ZERO,
  [`${folderOf(HOSTILE, 2)}/main.py`]: "from microbit import *\nunfinished(",
  [`${folderOf("Tom", 3)}/work.docx`]: "PK",
};
const WORKSHEET = `Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments
Participant 1,Ada,,100.00,-,
Participant 3,Tom,,100.00,-,
Participant 4,Zoé,,100.00,-,`;

const fixture = (name) => JSON.parse(source(`test/fixtures/marking/${name}`));
const criterion = (page: Page, id) => page.locator(`[data-criterion="${id}"]`);

describeSite("the class book", (site) => {
  async function visitWith(records) {
    const page = await site.visit("#/check");
    await page.locator(".drop-zone").waitFor();
    await stored(page, records);
    await page.reload();
    return page;
  }

  test("a teacher marks a class from a disk, takes a correction, exports and moves it", async () => {
    const page = await site.visit("#/check?exercise=counter", { from: "disk" });
    await drag(page, { "6B.zip": zipOf(CLASS) });
    await sees(page, "3 hand-ins found");
    await expectAccessible(page);
    await agree(page);
    // A reload in the middle loses nothing: marking goes on.
    await stored(page);
    await page.reload();
    expect(await marksOn(page)).toEqual(["0", "15", "?"]);
    await sees(page, "ask for the program's own file");
    expect(await page.locator("main img").count()).toBe(0);
    await expectAccessible(page);

    await press(page, "Ada");
    await criterion(page, "floor").getByRole("button", { name: "Grant" }).click();
    await page.getByLabel("Comment").fill("=Bien <i>vu</i>");
    await drag(page, { "Ada.py": COUNTER });
    await agree(page);
    await sees(page, "You granted this when the marker said");
    await sees(page, "the marker gave 15 / 20");
    await expectAccessible(page);
    await press(page, "Take the new verdict");
    await press(page, "The class");
    await press(page, "Rubric and settings");
    await page.getByLabel("Marks are out of").fill("10");
    await press(page, "Marks");
    expect(await marksOn(page)).toEqual(["0", "10", "?"]);
    expect(await page.getByText("Start the review").count()).toBe(0);
    await press(page, "Ada");
    await press(page, "Remove");
    await page.locator("dialog[open] .primary").click();
    await page.locator(".marks-glance").waitFor();
    expect(await marksOn(page)).toEqual(["0", "?"]);
    await press(page, "Undo removing Ada");

    const csv = await downloaded(page, () => press(page, "Export the CSV"));
    const rows = parse<Record<string, string>>(csv.text, { bom: true, columns: true });
    expect(rows.map(({ Mark }) => Mark)).toEqual(["0", "10", ""]);
    expect([csv.name, rows[1].Comment]).toEqual(["6B marks.csv", "'=Bien <i>vu</i>"]);
    const report = await downloaded(page, () => press(page, "Export the report"));
    const opened = await site.visit("", { from: pathToFileURL(report.file).href, screen: PHONE });
    expect(await opened.locator(".comment").textContent()).toBe("=Bien <i>vu</i>");
    await expectAccessible(opened);
    await opened.getByLabel("Print only this page").nth(1).check();
    await opened.emulateMedia({ media: "print" });
    expect(await opened.locator("h2:visible").allTextContents()).toEqual(["Ada"]);

    await press(page, "Give back to Moodle");
    await chooseFiles(page, () => press(page, "Choose the worksheet"), file("w.csv", WORKSHEET));
    await sees(page, "with no hand-in: Zoé");
    const filled = await downloaded(page, () => press(page, "The filled worksheet"));
    expect(parse(filled.text, { bom: true }).map((row) => row[2])).toEqual([
      "Grade",
      "100",
      "",
      "",
    ]);
    const feedback = await downloaded(page, () => press(page, "The zip of feedback"));
    expect(Object.keys(unzipSync(readFileSync(feedback.file)))).toContain(
      `${folderOf("Ada", 1)}/feedback.html`,
    );
    await page.keyboard.press("Escape");

    const saved = await downloaded(page, () => press(page, "Save the class as a file"));
    const elsewhere = await site.visit("#/check");
    await dropFiles(elsewhere, saved.file);
    expect(await marksOn(elsewhere)).toEqual(["0", "10", "?"]);
    await press(elsewhere, "Ada");
    await press(elsewhere, "Go back to this version");
    await sees(elsewhere, "7.5 / 10");
    await elsewhere
      .getByLabel(/^Replay/)
      .first()
      .check();
    expect(await elsewhere.evaluate("document.getAnimations().length")).toBeGreaterThan(0);
  });

  test("a second class stays apart, and the teacher sets right who handed in what", async () => {
    const page = await visitWith(fixture("work-2.json"));
    await press(page, /^6B/);
    expect(await marksOn(page)).toEqual(["0", "10", "?"]);
    const files = {
      "5A/G/Léa.py": "from microbit import *",
      "5A/G/Max.py": "from microbit import *",
      "5A/Zoe.docx": "PK",
      "5A/Zoé H.7z": "7z",
      "5A/README.md": "Hi",
    };
    await drag(page, files);
    await chooseFiles(
      page,
      () => press(page, "From a file"),
      file("mine.yaml", source("exercises/shipped/dice.yaml")),
    );
    await page.locator("optgroup[label='Your exercises']").waitFor({ state: "attached" });
    await agree(page);
    await press(page, "Who handed in what");
    await press(page, "They are different pupils' files");
    await press(page, "Rename, merge or split: Zoe");
    await page.getByLabel("This is the same pupil as").selectOption("Zoé H");
    await press(page, "Merge");
    await press(page, "Rename, merge or split: Zoé H");
    await page.getByLabel("Name of the pupil").fill("Zoé Hus");
    await press(page, "Rename");
    await press(page, "Move: README.md");
    await page.getByLabel("Give this file to").selectOption("Max");
    await press(page, "Move");
    await page
      .locator(".check-roll > section", { hasText: "Max" })
      .getByText("README.md")
      .waitFor();
    expect(await page.locator(".check-roll h3").allTextContents()).toEqual([
      "Léa",
      "Max",
      "Zoé Hus",
    ]);
    await expectAccessible(page);

    for (const step of ["moving", "renaming", "merging", "splitting", "the drop"])
      await press(page, new RegExp(`^Undo ${step}`));
    await sees(page, "Your classes");
    expect(await page.locator(".check-classes bdi").allTextContents()).toEqual(["6B"]);
    expect(await stored(page)).toEqual(Object.keys(fixture("work-2.json")));

    await give(page, file("README.md", "Hello"));
    await sees(page, "No hand-in was found");
    await press(page, /^FR/);
    await sees(page, "Aucun rendu n'a été trouvé");
  });

  test("a pupil checks their work twice and plays it, on a phone, in French, with no network", async () => {
    const server = await serveFolder(SITE_FOLDER, 0);
    const page = await site.visit("#/check", {
      screen: PHONE,
      lang: "fr",
      from: server.url,
      hasServiceWorker: true,
    });
    try {
      await keptOffline(page, "check", "run");
    } finally {
      await server.close();
    }
    await page.reload();
    await give(page, file("jeu.ts", "basic.showNumber(0)"));
    await page.getByLabel("Devoir").selectOption("Compteur");
    await agree(page);
    await sees(page, /^(5|10) \/ 20/);
    await give(page, file("jeu.py", COUNTER));
    await sees(page, "20 / 20");
    expect((await stored(page)).map((key) => key.split("/")[0])).toEqual([
      "book",
      "files",
      "outcome",
    ]);
    await expectAccessible(page);
    await press(page, "Y jouer");
    await page
      .getByRole("img", { name: /\b0\b|\bO\b/ })
      .first()
      .waitFor();
  });

  test("work of version 1 opens whole, and two tabs lose nothing", async () => {
    const page = await visitWith(fixture("work-1.json"));
    await press(page, /^My class/);
    // Its only open points are blocked ones.
    await press(page, "Start the review");
    expect(await page.locator(".marks-head").textContent()).toBe("Sample7.5 / 102.5 pt blocked");
    expect(await page.getByLabel("Comment").inputValue()).toBe("Le menu marche.");
    // This tab hears nothing of the first, as when both write in the same instant.
    const deaf = await page.context().newPage();
    await deaf.addInitScript(
      `Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} })`,
    );
    await deaf.goto(page.url());
    await deaf.getByLabel("Comment").waitFor();
    await page.getByLabel("Comment").fill("From the first tab");
    await stored(page);
    await criterion(deaf, "exit").getByRole("button", { name: "Grant" }).click();
    await sees(page, "10 / 10");
    expect(await page.getByLabel("Comment").inputValue()).toBe("From the first tab");
  });

  test("a rubric is edited in a form, and leaves a typed scale alone", async () => {
    const page = await site.visit("#/check?exercise=memory");
    await give(page, [file("Ada.docx", "PK"), file("Bob.docx", "PK")]);
    await page.getByLabel("Name of the class").fill("4C");
    await agree(page);
    await press(page, "Rubric and settings");
    await page.getByLabel("Marks are out of").fill("50");
    await page.getByLabel("Seconds for each picture").fill("three");
    await sees(page, "This must be a number");
    await page.getByLabel("Seconds for each picture").fill("3");
    await page.getByRole("checkbox", { name: /main\.py/ }).uncheck();
    await expectAccessible(page);
    await press(page, "Apply the rubric");
    const rubric = await downloaded(page, () => press(page, "Save it as a file"));
    expect(rubric.text).toMatch(/seconds: 3 .*drop: \[python\]/s);
    const open = (text) =>
      chooseFiles(page, () => press(page, "Open a rubric's file"), file("r.yaml", text));
    await open("hello");
    await sees(page, "r.yaml: This is not a rubric");
    await open(rubric.text.replace("outOf: 50", "outOf: 10"));
    await page.locator("h2", { hasText: "r.yaml" }).waitFor();
    await press(page, "Marks");
    await sees(page, "Mark / 50");
    const columns = (await page.locator(".marks-upright").allTextContents()).join();
    expect(["3 seconds", "main.py"].map((text) => columns.includes(text))).toEqual([true, false]);
  });

  test("work from a newer Récré is left as it is, until all teacher data is erased", async () => {
    const page = await visitWith({ "book/a": { format: "recre-marking", version: 3 } });
    await sees(page, "comes from a newer Récré");
    expect(await stored(page)).toEqual(["book/a"]);

    const names = Object.keys(STORES);
    for (const name of names) await stored(page, { a: "A pupil's name" }, name);
    await page.evaluate(() => {
      for (const shelf of ["exercises", "game-exercises", "function-exercises", "programs"])
        localStorage.setItem(`recre/${shelf}/a.json`, "{}");
    });
    await press(page, "Erase all teacher data");
    await sees(page, "the exercises that you made");
    await Promise.all([page.waitForEvent("load"), press(page, "Erase all teacher data")]);
    for (const name of names) expect(await stored(page, {}, name)).toEqual([]);
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["recre/programs/a.json"]);
  });

  test("with no room left, the teacher is told, and the class can still be saved", async () => {
    const page = await site.visit("#/check?exercise=counter");
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await drag(page, { "6B/Ada.py": COUNTER, "6B/Tom.docx": "PK" });
    await agree(page);
    await sees(page, "This browser will not keep your work");
    expect(await marksOn(page)).toEqual(["20", "?"]);
    const saved = await downloaded(page, () => press(page, "Save the class as a file"));
    const contents = Object.values(unzipSync(readFileSync(saved.file)));
    expect(contents.map((bytes) => Buffer.from(bytes).toString())).toContain(COUNTER);
    await drag(page, { "cut.recre": readFileSync(saved.file).subarray(0, 500) });
    await sees(page, "cut.recre is damaged or cut short");
  });
});
