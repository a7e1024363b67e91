import { mkdirSync } from "node:fs";
import path from "node:path";
import { zipOf } from "../../support/files";
import { sampleClass } from "../../support/saves";
import { describeSite, dropFiles } from "../../support/site";
import { folderWith } from "../../support/small-class";

describeSite("files that a mouse drops", (site) => {
  test.each(["disk", "http"])("a folder, a zip and a file all open, from %s", async (from) => {
    const saves = sampleClass();
    const folder = folderWith({
      "Élèves/deep/ada.json": saves["6B/ada.json"],
      "eve.zip": zipOf({ "eve.json": saves["6B/eve.json"] }),
      "notes.json": "[]",
    });
    const page = await site.visit("#/rank", { from });
    await dropFiles(page, ...["Élèves", "eve.zip", "notes.json"].map((n) => path.join(folder, n)));
    await page.getByText("1 result verified, 1 not verified, 1 file not read.").waitFor();
    await page.getByText("notes.json is not a Récré save").waitFor();
  });

  test("a folder keeps its shortcuts and its empty folders, from a disk", async () => {
    const folder = folderWith({ "6B/Ada.url": "a", "6B/Bob/game.lnk": "b", "6B/Eve.json": "c" });
    mkdirSync(path.join(folder, "6B/Tom"));
    const page = await site.visit("#/rank", { from: "disk" });
    await dropFiles(page, path.join(folder, "6B"));
    await page.getByText("4 files not read.").waitFor();
    const unread = await page.locator(".rank-page ul li").allTextContents();
    expect(unread.map((line) => line.match(/6B\/[\w/.]+/)[0])).toEqual([
      "6B/Ada.url",
      "6B/Bob/game.lnk",
      "6B/Eve.json",
      "6B/Tom/",
    ]);
    await page.getByRole("button", { name: "Start again" }).click();
  });

  test("a program runs, from a disk", async () => {
    const page = await site.visit("#/run", { from: "disk" });
    await dropFiles(page, path.join(folderWith({ "a.ts": 'basic.showString("D")' }), "a.ts"));
    await page.getByRole("img", { name: /\bD\b/ }).first().waitFor();
    expect(await page.getByRole("alert").filter({ hasText: /\S/ }).count()).toBe(0);
  });
});
