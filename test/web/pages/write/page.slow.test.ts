// Writing a game's functions on the site, and playing on them.
import path from "node:path";
import type { Page } from "playwright-core";
import { FAULTS, solutionOf } from "../../../exercises/functions/support";
import {
  chooseFiles,
  describeSite,
  downloaded,
  expectAccessible,
  press,
} from "../../../support/site";
import { folderWith } from "../../../support/small-class";
import { dropOnEditor, dropPython } from "../../../support/workshop";

const says = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

async function handedIn(page: Page) {
  await press(page, "Hand in, open…");
  await page.getByLabel("Your first name and surname").fill("Ada Lovelace");
  return downloaded(page, () => press(page, /^Hand in$/));
}

describeSite("writing a game", (site) => {
  test("a pupil checks, is stopped by their own rule, mends it, and hands in", async () => {
    const page = await site.visit("#/write/daleks");
    await says(page, "0 of 8 right");
    await expectAccessible(page);
    const stays = "def dalek_step(dalek, doctor):\n    return dalek\n";
    const mine = (solutionOf("daleks") + stays).replaceAll("\n", "\r\n");
    await dropOnEditor(page, path.join(folderWith({ "mine.py": mine }), "mine.py"));
    await says(page, "7 of 8 right");
    expect(await page.locator("[data-function=dalek_step] dd").allInnerTexts()).toEqual([
      "dalek_step((0, 0), (0, 2))",
      "(0, 1)",
      "(0, 0)",
    ]);

    await press(page, "Play on my rules");
    await page.locator(".stage").waitFor();
    await page.keyboard.press("5");
    await says(page, "your dalek_step disagrees");
    const [theirs, ours] = await page.locator(".write-outcome .board-box").all();
    expect(await theirs.innerHTML()).not.toBe(await ours.innerHTML());
    await expectAccessible(page);

    await press(page, "Mend it");
    await page.locator(".cm-content").press("ControlOrMeta+a");
    await page.keyboard.insertText(solutionOf("daleks"));
    await press(page, "Play on my rules");
    await page.locator(".stage .log li").first().waitFor({ state: "attached" });

    await press(page, "My code");
    await says(page, "8 of 8 right");
    await dropPython(page);
    await press(page, "All the exercises");
    await page.locator('a[href="#/write/daleks"]').first().click();
    const file = await handedIn(page);
    expect(file).toMatchObject({ name: "Ada Lovelace.py", text: solutionOf("daleks") });

    await press(page, "Start again");
    expect(await handedIn(page)).not.toMatchObject({ text: file.text });
    await press(page, /Your file of/);
    await page.reload();
    expect((await handedIn(page)).text).toBe(file.text);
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
    const folder = folderWith({
      "Ada.py": solutionOf("snakes", FAULTS.snakes.bounce, FAULTS.snakes.jump),
      "Bob.py": solutionOf("snakes", FAULTS.snakes.bounce),
    });
    await chooseFiles(page, () => press(page, "Choose a folder"), folder);
    await page.locator("dialog form .primary").click();
    await page.locator("button:enabled", { hasText: "CSV" }).waitFor();
    const marks = page.locator(".marks-glance tbody td:nth-child(2)");
    expect(await marks.allTextContents()).toEqual(["15", "20"]);
  });
});
