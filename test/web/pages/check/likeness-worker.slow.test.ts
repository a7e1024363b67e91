import { chooseFiles, describeSite, press } from "../../../support/site";
import { source } from "../../../support/small-class";
import { agree, COUNTER, drag, file, marksOn, sees } from "./support";

// Enough statements, each of a shape of its own, for a copy to mean something.
const HELPERS = Array.from(
  { length: 12 },
  (_, i) => `def helper${i}(a):
    b = ${"abs(a) + ".repeat(i)}a
    if b > ${"len(str(b)) * ".repeat(i)}2:
        return [${"a, ".repeat(i)}b]
    return ${"b - ".repeat(i)}a
`,
).join("");

describeSite("likeness on the site", (site) => {
  test("a copy is listed, until what the two share is given as starter code", async () => {
    const page = await site.visit("#/check?exercise=counter");
    const program = HELPERS + COUNTER;
    await drag(page, { "Ada.py": program, "Bob.py": program.replaceAll("helper", "aide") });
    await page.getByLabel("Name of the class").fill("6B");
    await agree(page);
    await page.locator(".marks-pair", { hasText: "100% Ada and Bob" }).waitFor();

    await press(page, "Rubric and settings");
    const starter = file("start.py", `from microbit import *\n${HELPERS}`);
    await chooseFiles(page, () => press(page, "Choose a file"), starter);
    await sees(page, "start.py");
    await press(page, "Marks");
    expect(await marksOn(page)).toEqual(["20", "20"]);
    await sees(page, "The starter code is left out");
    expect(await page.locator(".marks-pair").count()).toBe(0);
  });

  test("a lone copy of our own solution is listed, with its lines, from a disk", async () => {
    const page = await site.visit("#/check?exercise=memory", { from: "disk" });
    // It waits for a day before it starts, so the marker has no game to play through.
    const copy = `basic.pause(86400000)\n${source("main.ts").replaceAll("mistakes", "erreurs")}`;
    await drag(page, { "Ada.ts": copy });
    await agree(page);
    const pair = page.locator(".marks-pair", { hasText: "100% Ada and Récré's own solution" });
    await pair.waitFor();
    expect(await pair.locator("mark").allTextContents()).toContain("    erreurs += 1\n");
  });
});
