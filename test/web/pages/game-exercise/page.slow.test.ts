import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { unzlibSync } from "fflate";
import { json, scratch } from "../../../support/command";
import { BROKEN, CARRIER, DELIVERIES } from "../../../support/game-programs";
import {
  boardOf,
  chooseFiles,
  describeSite,
  downloaded,
  expectAccessible,
  press,
} from "../../../support/site";

const python = (text) => ({ name: "mine.py", mimeType: "text/plain", buffer: Buffer.from(text) });
const verdictsOn = async (page) => {
  await page.locator("dialog .exercise-badge").first().waitFor();
  await page.locator('[data-verdict="waiting"]').last().waitFor({ state: "detached" });
  return page
    .locator("dialog .exercise-badge")
    .evaluateAll((all) => all.map((one) => one.dataset.verdict));
};

describeSite("a game exercise on the site", (site) => {
  test("is made in a form, done from its link in the workshop, and marked from the teacher's file", async () => {
    const page = await site.visit("#/teach?kind=game", { from: "disk" });
    await press(page, "Make a game exercise");
    await press(page, "Robot train");
    await page.getByLabel("Title").fill("Mail");
    await page.getByLabel("Brief").fill("Deliver it all.");
    await press(page, "Give to pupils");
    await page.getByText("Check 1 needs a level.").waitFor();
    await page.getByLabel("Add a level…").selectOption({ index: 1 });
    await press(page, "Unseen games");
    await page.getByLabel("Games", { exact: true }).fill("2");
    await page.getByLabel("Mean score to reach").fill("900000");
    await page.reload();
    await page.getByLabel("Mean score to reach").waitFor();
    await expectAccessible(page);
    await press(page, "Give to pupils");
    const teachers = await downloaded(page, () => press(page, /^Teacher's file/));
    const link = await page.getByRole("link", { name: "See it as a pupil" }).getAttribute("href");
    const carried = new URLSearchParams(link.split("?")[1]).get("file:z");
    const text = Buffer.from(unzlibSync(Buffer.from(carried, "base64url"))).toString();
    expect(text).toBe(teachers.text.replace(/^seed: [\da-f]{20}$/m, "seed: practice"));
    expect(text).not.toBe(teachers.text);

    const pupil = await site.visit(link);
    const open = async (source) => {
      await press(pupil, /programs$/i);
      await chooseFiles(pupil, () => press(pupil, /^Open a/), python(source));
      await pupil
        .locator(".cm-content")
        .getByText(source.trim().split("\n").at(-1).trim())
        .waitFor();
      await press(pupil, "Check my program");
    };
    await open(BROKEN);
    expect(await verdictsOn(pupil)).toEqual(["fail", "fail"]);
    await pupil.getByText(/^Level 1: .*, line 3\. NameError/).waitFor();
    await expectAccessible(pupil);
    await pupil.getByRole("button", { name: "Open this game" }).last().click();
    await pupil.locator(".workshop-verdict .note.bad").getByText("laod").first().waitFor();
    expect(await pupil.getByLabel("What to work on").inputValue()).toBe("check-2");
    await open(CARRIER);
    expect(await verdictsOn(pupil)).toEqual(["pass", "fail"]);
    await pupil.keyboard.press("Escape");
    await press(pupil, "Hand in");
    await pupil.locator("dialog input").fill("Ada");
    const handIn = await downloaded(pupil, () => pupil.keyboard.press("Enter"));

    expect(readFileSync(handIn.file, "utf8")).toContain(CARRIER);
    const [report] = json(["check", handIn.file, "--exercise", teachers.file]);
    expect(JSON.stringify(report).match(/"verdict":"\w+"/g)).toEqual([
      '"verdict":"pass"',
      '"verdict":"fail"',
    ]);
  });

  test("opens from its file, shows a try's failed game, and is marked in the class book", async () => {
    const page = await site.visit("#/teach");
    // Each worker would start a Python of its own.
    await page.addInitScript(
      `Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 })`,
    );
    await page.reload();
    await chooseFiles(page, () => press(page, "Open a file"), DELIVERIES);
    await page.getByText("Hidden siding").waitFor();
    await chooseFiles(page, () => press(page, "Try a .py file"), python(BROKEN));
    expect(await verdictsOn(page)).toEqual(["fail", "fail", "fail", "fail"]);
    await press(page, "Watch this game");
    await boardOf(page);
    await expectAccessible(page);

    await page.reload();
    await press(page, "Mark a class");
    const folder = scratch();
    writeFileSync(path.join(folder, "Ada.py"), CARRIER);
    writeFileSync(path.join(folder, "Bob.py"), BROKEN);
    await chooseFiles(page, () => press(page, "Choose a folder"), folder);
    await page.locator("dialog form .primary").click();
    await page.locator("button:enabled", { hasText: "CSV" }).waitFor();
    expect(await page.locator(".marks-glance tbody td:nth-child(2)").allTextContents()).toEqual([
      "6",
      "0",
    ]);
    await page.reload();
    await press(page, "Ada");
    await page.getByText(/^Level 2/).waitFor();
    await press(page, "Watch this game");
    await boardOf(page);
  });
});
