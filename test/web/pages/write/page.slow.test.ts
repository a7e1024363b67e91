// Writing a game's functions on the site, and playing on them.
import { writeFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "playwright-core";
import { FAULTS, solutionOf } from "../../../exercises/functions/support";
import { scratch } from "../../../support/command";
import {
  chooseFiles,
  describeSite,
  downloaded,
  expectAccessible,
  press,
} from "../../../support/site";

jest.setTimeout(240_000);
const PATIENCE = { timeout: 120_000 };

const says = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor(PATIENCE);

async function openFile(page: Page, name: string, text: string) {
  await press(page, "Hand in, open…");
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  await chooseFiles(page, () => press(page, "Open a .py file"), file);
}

describeSite("writing a game", (site) => {
  test("a pupil checks, is stopped by their own rule, mends it, and hands in", async () => {
    const page = await site.visit("#/write/daleks");
    await says(page, "0 of 8 right");
    await expectAccessible(page);
    const stays = "def dalek_step(dalek, doctor):\n    return dalek\n";
    await openFile(page, "mine.py", solutionOf("daleks") + stays);
    await says(page, "7 of 8 right");
    expect(await page.locator("[data-function=dalek_step] dd").allInnerTexts()).toEqual([
      "dalek_step((0, 0), (0, 2))",
      "(0, 1)",
      "(0, 0)",
    ]);

    await press(page, "Play on my rules");
    await page.locator(".stage").waitFor(PATIENCE);
    await page.keyboard.press("5");
    await says(page, "your dalek_step disagrees");
    const [theirs, ours] = await page.locator(".write-outcome .board-box").all();
    expect(await theirs.innerHTML()).not.toBe(await ours.innerHTML());
    await expectAccessible(page);

    await press(page, "Mend it");
    await page.locator(".cm-content").press("ControlOrMeta+a");
    await page.keyboard.insertText(solutionOf("daleks"));
    await press(page, "Play on my rules");
    await page
      .locator(".stage .log li")
      .first()
      .waitFor({ ...PATIENCE, state: "attached" });

    await page.reload();
    await says(page, "8 of 8 right");
    await press(page, "Hand in, open…");
    await page.getByLabel("Your first name and surname").fill("Ada Lovelace");
    const file = await downloaded(page, () => press(page, /^Hand in$/));
    expect(file).toMatchObject({ name: "Ada Lovelace.py", text: solutionOf("daleks") });

    await press(page, "Start again");
    await says(page, "0 of 8 right");
    await press(page, "Hand in, open…");
    await press(page, /Your file of/);
    await says(page, "8 of 8 right");
  });

  test("a teacher drops a function from a copy, gives its link, and marks a class on it", async () => {
    const page = await site.visit("#/teach?kind=write");
    const card = page.locator(".exercise-cards > li", { hasText: "Write snakes and ladders" });
    await card.getByRole("button", { name: "Copy and change" }).click();
    await page.getByRole("checkbox", { name: /^bounce/ }).uncheck();
    await page.getByRole("group", { name: "jump" }).getByLabel("Points").fill("5");
    await expectAccessible(page);

    await press(page, "Give to pupils");
    await press(page, "See it as a pupil");
    await says(page, "0 of 6 right");
    await page.goBack();
    await press(page, "Mark a class");
    const folder = scratch();
    const slips = [FAULTS.snakes.bounce, FAULTS.snakes.jump];
    writeFileSync(path.join(folder, "Ada.py"), solutionOf("snakes", ...slips));
    writeFileSync(path.join(folder, "Bob.py"), solutionOf("snakes", FAULTS.snakes.bounce));
    await chooseFiles(page, () => press(page, "Choose a folder"), folder);
    await page.locator("dialog form .primary").click();
    await page.locator("button:enabled", { hasText: "CSV" }).waitFor(PATIENCE);
    const marks = page.locator(".marks-glance tbody td:nth-child(2)");
    expect(await marks.allTextContents()).toEqual(["15", "20"]);
  });
});
