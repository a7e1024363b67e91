// Each way of telling the class book its assignment, with files that are really dragged.

import type { Page } from "playwright-core";
import { FAULTS, solutionOf } from "../../../exercises/functions/support";
import { describeSite, press } from "../../../support/site";
import { source } from "../../../support/small-class";
import { agree, BELOW_ZERO, drag, marksOn, sees } from "./support";

async function mark(page: Page, files: Record<string, string>) {
  await drag(page, files);
  await agree(page);
  return marksOn(page);
}

describeSite("a class's assignment", (site) => {
  test("is a dropped exercise file, but not the pupils' copy, and can be changed", async () => {
    const page = await site.visit("#/check", { from: "disk" });
    const exercise = source("exercises/shipped/counter.yaml");
    await drag(page, { "for pupils.yaml": `${exercise}keptBack: 1\n` });
    await sees(page, /^for pupils\.yaml: .*pupils' copy/);
    await drag(page, { "counter.yaml": exercise });
    await sees(page, "Drop the hand-ins for");
    expect(await mark(page, { "6B/Ada.py": BELOW_ZERO, "6B/Bob.url": "" })).toEqual(["15", "?"]);

    await page.getByText("Rubric and settings").click();
    await page.getByRole("combobox", { name: "Assignment" }).selectOption({ label: "Heartbeat" });
    await press(page, "Change the assignment");
    await page.getByText("Marks", { exact: true }).click();
    await marksOn(page);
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
