// A teacher's side of an exercise.
import type { Page } from "playwright-core";
import { parseExercise } from "../../../../exercises/format/read";
import { exerciseIn } from "../../../../web/src/exercises/link";
import { parseAddress } from "../../../../web/src/shell/address";
import { checkOf } from "../../../exercises/judge/support";
import { valueOf } from "../../../support/rules";
import { describeSite, downloaded, expectAccessible } from "../../../support/site";
import { PHONE, press } from "../../../support/site";
import { drag, sees } from "../check/support";

const die = (faces) =>
  `input.onButtonPressed(Button.A, function () { basic.showNumber(randint(1, ${faces})) })`;

const field = (page: Page, label: string) =>
  page
    .getByRole("textbox", { name: label })
    .or(page.getByRole("combobox", { name: label, exact: true }))
    .last();

/** Types or chooses in each field, in order. */
async function fill(page: Page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) {
    const one = field(page, label);
    const isChoice = await one.evaluate(({ tagName }) => tagName === "SELECT");
    await (isChoice ? one.selectOption({ label: value }) : one.fill(value));
  }
}

async function teachersFile(page: Page) {
  await press(page, "Give to pupils");
  const { name, text } = await downloaded(page, () =>
    press(page, "Teacher's file, with every check"),
  );
  return { name, exercise: valueOf(parseExercise(text)) };
}

describeSite("setting an exercise", (site) => {
  test("from a disk: it is shown, tried on a wrong program, kept, and given", async () => {
    const page = await site.visit("#/teach", { from: "disk" });
    await press(page, "Make an exercise");
    await fill(page, { Title: "Three-sided die" });
    await drag(page, { "mine.ts": die(3) });
    await sees(page, "It compiles.");
    await press(page, "Show a check");
    await page.locator(".microbit-A").click();
    await sees(page, "shows a number from 1 to 3");
    await fill(page, { "What it checks": "A rolls" });
    await expectAccessible(page);
    await press(page, "Keep this check");
    await sees(page, "It passes every check.");
    await drag(page, { "coin.ts": die(2) });
    await sees(page, "It is caught by 1 check.");

    await page.reload();
    await sees(page, "It is caught by 1 check.");
    await press(page, "Give to pupils");
    await sees(page, "Write the brief.");
    await press(page, "Close");
    await fill(page, { Brief: "A shows 1, 2 or 3." });
    await page.getByRole("button", { name: "Change" }).last().click();
    await page.getByLabel("Keep it back").check();

    const { name, exercise } = await teachersFile(page);
    expect(name).toBe("Three-sided die - TEACHER ONLY.yaml");
    expect(exercise.checks).toMatchObject([
      { says: { fr: "A rolls" }, steps: checkOf("steps: [a, shows: 1 to 3]")["steps"] },
      { isSecret: true, chance: { gives: { type: "equally" } } },
    ]);
    const forPupils = { ...exercise, checks: exercise.checks.slice(0, 1), keptBack: 1 };
    const link = await page.getByLabel("Link", { exact: true }).inputValue();
    expect(valueOf(await exerciseIn(parseAddress(new URL(link).hash).query))).toEqual(forPupils);
    const file = await downloaded(page, () => press(page, "File for pupils"));
    expect(valueOf(parseExercise(file.text))).toEqual(forPupils);

    await press(page, "Close");
    await press(page, "Mark a class");
    expect(page.url()).toContain("#/check");
  });

  test("the form reaches what a file can say, and warns of a check that asks for no work", async () => {
    const page = await site.visit("#/teach/new", { screen: PHONE, isDark: true });
    await page.getByLabel("Write it in both").check();
    await fill(page, {
      "Title (English)": "All",
      "Title (French)": "Tout",
      "Brief (French)": "Tout.",
    });
    await press(page, "Write a check");
    await fill(page, { "What it checks (English)": "Everything", Points: "2,5" });
    const add = (name) => page.getByRole("button", { name, exact: true }).last().click();

    await add("Expectation");
    await fill(page, { "It must": "never come", What: "An icon or an arrow", "Watch it for": "3" });
    await press(page, "skull");
    await sees(page, "An empty program passes this check");
    await expectAccessible(page);
    await add("Action");
    await fill(page, { "Do this": "Set the light", Value: "999", Board: "2" });
    await add("Action");
    await fill(page, { "Do this": "Hold down for a time", Button: "A+B", For: "1.5" });
    await add("Expectation");
    await fill(page, { What: "My own drawing", "Comes within": "2", "Lasts at least": "0.5" });
    await press(page, "Row 1, column 2");
    await press(page, "Or something else");
    await fill(page, { Or: "This text", Text: "heart" });
    await expectAccessible(page);
    await add("Expectation");
    await fill(page, {
      "Look at": "A servo",
      Pin: "P1",
      What: "An angle in a range (°)",
      From: "80",
      To: "100",
    });
    await add("Repeat");
    await sees(page, "has no step yet");
    await page.locator(".teach-steps .teach-steps").getByRole("button", { name: "Action" }).click();
    await press(page, "Remove step 2");
    await press(page, "Undo");
    await press(page, "Ask for Blocks");

    const { exercise } = await teachersFile(page);
    const { steps } = checkOf(`steps:
  - { never: skull, for: 3 s }
  - "2: light 255"
  - hold ab 1.5 s
  - { shows: [".#... ..... ..... ..... .....", { text: heart }], within: 2 s, lasts: at least 0.5 s }
  - servo p1: 80 to 100
  - { repeat: 3, steps: [a] }`) as { steps };
    expect(exercise).toMatchObject({
      title: { en: "All", fr: "Tout" },
      brief: { en: "Tout.", fr: "Tout." },
      checks: [{ points: 2.5, steps }, { asks: "blocks" }],
    });
  });

  test("one of ours is copied and changed, two tabs lose nothing, and a draft is deleted", async () => {
    const page = await site.visit("#/teach");
    await press(page, "Copy and change");
    await fill(page, { "Title (English)": "Mine" });
    const other = await page.context().newPage();
    await other.goto(page.url());
    await fill(other, { "Title (English)": "Theirs" });
    await page.waitForFunction(() => Object.values(localStorage).join().includes("Theirs"));
    await fill(page, { "Title (English)": "Mine too" });
    await sees(page, "Another tab changed this exercise");
    await press(page, "All exercises");
    await sees(page, "Theirs");
    await expectAccessible(page);
    await press(page, "Delete");
    await press(page, "Delete");
    await page.getByText("Mine too").first().waitFor({ state: "detached" });
    expect(await page.locator("h3").allInnerTexts()).toEqual(
      expect.arrayContaining(["Theirs", "Heartbeat"]),
    );
  });
});
