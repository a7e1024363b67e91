// A pupil's side of an exercise.
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { serveFolder } from "../../../../desktop/src/server/static-server";
import { parseExercise } from "../../../../exercises/format/read";
import { addressOfExercise } from "../../../../web/src/exercises/link";
import { contentsOf } from "../../../support/hand-ins";
import { valueOf } from "../../../support/rules";
import { describeSite, downloaded, expectAccessible } from "../../../support/site";
import { keptOffline, PHONE, press, SITE_FOLDER } from "../../../support/site";
import { drag, sees } from "../check/support";

const LIVES = `format: recre-exercise
version: 1
title: Lives <b>
brief: B takes a life away.
starter: let lives = 3
checks:
  - { id: loses, says: B takes one, steps: [b, shows: 2, b, shows: 1] }
  - { id: flag, says: A shows a dot, steps: [a, shows: "#.... ..... ..... ..... ....."] }
  - { id: readme, asks: readme }
`;
const ADDRESS = addressOfExercise(valueOf(parseExercise(LIVES)));

const program = (step) => `let lives = 3
input.onButtonPressed(Button.A, function () { led.plot(0, 0) })
input.onButtonPressed(Button.B, function () { lives -= ${step}; basic.showNumber(lives) })`;

const verdicts = (page: Page) => page.locator(".exercise-badge").allInnerTexts();

describeSite("a pupil's exercise", (site) => {
  test("an exercise that is too large is told so, and a large program that it is none", async () => {
    const page = await site.visit("#/exercise");
    const input = page.locator(".exercise-drop input");
    const large = { mimeType: "text/plain", buffer: Buffer.alloc(2 ** 20 + 1) };
    await input.setInputFiles({ ...large, name: "lives.yaml" });
    await sees(page, "lives.yaml is too large");
    await input.setInputFiles({ ...large, name: "lives.hex" });
    await sees(page, "lives.hex is not an exercise");
  });

  test("from a disk: it fails, is mended, and is handed in with its Readme", async () => {
    const page = await site.visit(ADDRESS, { from: "disk" });
    await sees(page, "Lives <b>");
    await page.getByRole("img", { name: "the drawing #...." }).waitFor();
    const starter = await downloaded(page, () => press(page, "main.ts"));
    expect(starter.text).toBe("let lives = 3\n");

    await drag(page, { "notes.docx": "PK" });
    await sees(page, "notes.docx is not a program");
    await drag(page, { "lives.ts": "basic.showNumbr(3)" });
    await sees(page, "0 of 3 checks pass");
    expect(await page.getByText("showNumbr").count()).toBe(1);

    await drag(page, { "lives.ts": program(2) });
    await sees(page, "1 of 3 checks passes");
    expect(await verdicts(page)).toEqual(["fail", "pass", "fail"]);
    await sees(page, /Done: power on, B\. Expected: 2\. Shown: .*“1”/);
    await page.getByLabel(/^Replay/).check();
    await expectAccessible(page);

    await drag(page, { "lives.ts": program(1) });
    await sees(page, "2 of 3 checks pass");
    await press(page, "Hand in");
    await sees(page, "Type your name first");
    await page.getByLabel("Your first name").fill("Ada Lovelace");
    const alone = await downloaded(page, () => press(page, "Hand in"));
    expect(alone).toMatchObject({ name: "Ada Lovelace.ts", text: program(1) });

    const readme =
      "This game starts with three lives, and each press of the button B takes one of them away.";
    await page.getByLabel("Explain your program").fill(readme);
    await sees(page, "Every check passes");
    expect(await verdicts(page)).toEqual(["pass", "pass", "pass"]);
    const { name, file } = await downloaded(page, () => press(page, "Hand in"));
    expect(await contentsOf({ [name]: readFileSync(file) })).toEqual({
      "Ada Lovelace": ["Readme (typed).txt", "lives.ts"],
    });
    await page.reload();
    expect(await page.getByLabel("Explain your program").inputValue()).toBe(readme);
  });

  test("offline on a phone, in French: the share sheet is used, or else a download", async () => {
    const server = await serveFolder(SITE_FOLDER, 0);
    const visit = { from: server.url, hasServiceWorker: true, screen: PHONE, lang: "fr" } as const;
    const page = await site.visit("#/exercise", visit);
    await keptOffline(page, "exercise", "check", "run").finally(() => server.close());
    await page.reload();
    await press(page, "Dé");
    await sees(page, "Ce qui est vérifié");
    const python = "basic.show_number(7)\n";
    await drag(page, { "main.py": python });
    await sees(page, "0 vérification réussie sur 3");
    await sees(page, /Attendu\s: un nombre de 1 à 6\. Affiché\s: «\s7\s»/);
    await expectAccessible(page);

    await page.evaluate(`navigator.canShare = () => true;
      navigator.share = async ({ files }) => {
        if (window.shared) throw new DOMException("", "NotAllowedError");
        window.shared = files[0].name;
      }; undefined`);
    await page.getByLabel("Ton prénom").fill("Zoé");
    await press(page, "Rendre");
    await sees(page, "Enregistrer le fichier");
    expect(await page.evaluate("shared")).toBe("Zoé.py");
    expect((await downloaded(page, () => press(page, "Rendre"))).text).toBe(python);
  });

  test("a cut link says so, and a file opens as a link does", async () => {
    const page = await site.visit("#/exercise");
    for (const end of [13, 18, 60]) {
      await sees(page, "Did your teacher give you");
      await page.evaluate((address) => (location.hash = address), ADDRESS.slice(0, end));
      await sees(page, "cut short");
      await page.goBack();
    }
    await drag(page, { "lives.yaml": LIVES.replace("[b,", "[c,") });
    await sees(page, "Line 7");
    await drag(page, { "lives.yaml": LIVES });
    await sees(page, "B takes a life away.");
  });
});
