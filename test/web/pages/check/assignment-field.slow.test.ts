// Each way of telling the class book its assignment, with files that are really dragged.

import path from "node:path";
import type { Page } from "playwright-core";
import { FAULTS, solutionOf } from "../../../exercises/functions/support";
import { describeSite, dropFiles, press } from "../../../support/site";
import { folderWith, source } from "../../../support/small-class";

const COUNTER = `from microbit import *
n = 0
display.show(n)
while True:
    if button_a.was_pressed():
        n += 1
        display.show(n)
    if button_b.was_pressed():
        n = max(0, n - 1)
        display.show(n)
    sleep(20)
`;
const COUNTERS = { "6B/Ada.py": COUNTER, "6B/Bob.py": COUNTER.replace("max(0, n - 1)", "n - 1") };

async function marks(page: Page) {
  await page.locator("button:enabled", { hasText: "CSV" }).waitFor();
  return page.locator(".marks-glance tbody td:nth-child(2)").allTextContents();
}

async function mark(page: Page, files: Record<string, string>) {
  await dropFiles(page, path.join(folderWith(files), "6B"));
  await page.locator("dialog form .primary").click();
  await page.locator("dialog").waitFor({ state: "detached" });
  return marks(page);
}

describeSite("a class's assignment", (site) => {
  test("is a dropped exercise file, marks MicroPython, and can be changed", async () => {
    const page = await site.visit("#/check", { from: "disk" });
    const folder = folderWith({ "counter.yaml": source("exercises/shipped/counter.yaml") });
    await dropFiles(page, path.join(folder, "counter.yaml"));
    await page.getByText("Drop the hand-ins for").waitFor();
    expect(await mark(page, COUNTERS)).toEqual(["20", "15"]);

    await page.getByText("Rubric and settings").click();
    await page.getByRole("combobox", { name: "Assignment" }).selectOption({ label: "Heartbeat" });
    await press(page, "Change the assignment");
    await page.getByText("Marks", { exact: true }).click();
    await marks(page);
    await press(page, "Ada");
    await page.locator(".marks-criteria").waitFor();
    expect(await page.locator("[data-criterion=floor]").count()).toBe(0);
    expect(parseFloat(await page.locator(".marks-mark").textContent())).toBeLessThan(10);
  });

  test("is the teacher's own copy of a game to write", async () => {
    const page = await site.visit("#/teach?kind=write", { from: "disk" });
    const card = page.locator(".exercise-cards > li", { hasText: "Write snakes and ladders" });
    await card.getByRole("button", { name: "Copy and change" }).click();
    await page.getByRole("checkbox", { name: /^bounce/ }).uncheck();
    await press(page, "Mark a class");
    await page.waitForURL(/own=/);
    const [ada, bob] = await mark(page, {
      "6B/Ada.py": solutionOf("snakes", FAULTS.snakes.bounce),
      "6B/Bob.py": solutionOf("snakes", FAULTS.snakes.jump),
    });
    expect(ada).toBe("20");
    expect(Number(bob)).toBeLessThan(20);
  });
});
