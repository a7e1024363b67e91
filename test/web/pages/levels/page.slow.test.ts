import { readFileSync } from "node:fs";
import path from "node:path";
import { json } from "../../../support/command";
import {
  boardOf,
  chooseFiles,
  describeSite,
  downloaded,
  endingOf,
  expectAccessible,
  PHONE,
  press,
  pressKeys,
  saveOf,
} from "../../../support/site";
import { ROOT } from "../../../support/paths";

const EXAMPLE = path.join(ROOT, "examples/levels/daleks.txt");
const cell = (page, index) => page.locator(`.editor-grid [data-cell="${index}"]`);
const verdict = (page, text) => page.locator(".editor-verdict", { hasText: text }).waitFor();
const drawn = (page, piece) => page.locator(`.editor-grid [aria-label$=", ${piece}"]`).count();

describeSite("levels on the site", (site) => {
  test("a win gives stars, leads to the next level, and shows in the scores and on the map", async () => {
    const page = await site.visit("#/levels", { screen: PHONE, lang: "fr", from: "disk" });
    await page.getByRole("link", { name: /^3 À mi-chemin/ }).click();
    await boardOf(page);
    expect(await page.locator(".level-caption").textContent()).toMatch(
      /^Niveau 3 : À mi-chemin Attendre/,
    );
    await page.keyboard.press("h");
    await page.locator(".message.hint").waitFor();
    await page.keyboard.press("w");
    expect(await (await endingOf(page)).textContent()).toContain("2 étoiles sur 3");
    await expectAccessible(page);
    await press(page, "Niveau suivant");
    await page.getByText("Niveau 4 : Zap !").waitFor();
    await page.evaluate('location.hash = "#/daleks?level=1"');
    await page.getByText("Niveau 1 : Premier choc").waitFor();
    await boardOf(page);
    await pressKeys(page, "5", "5");
    await endingOf(page);

    await press(page, "Scores");
    await page.locator(".scores").waitFor();
    expect(await page.locator(".scores h2").allTextContents()).toEqual([
      expect.stringContaining("Premier choc"),
      expect.stringContaining("À mi-chemin"),
    ]);
    await page.evaluate('location.hash = "#/scores/snakes"');
    await page.getByRole("alert").getByText("scores/snakes").waitFor();

    await page.evaluate('location.hash = "#/levels/daleks"');
    await page.getByRole("link", { name: "3 À mi-chemin 2 étoiles sur 3 (aidé)" }).waitFor();
    expect(await page.locator(".levels-total").textContent()).toBe("Étoiles : 5 sur 60");
    await expectAccessible(page);
  });

  test("the editor draws by mouse and keys, and its link and file play the same level", async () => {
    const page = await site.visit("#/editor/daleks");
    await verdict(page, "Par: 2 turns.");
    await press(page, "New");
    await verdict(page, "no Doctor");
    await cell(page, 20).click();
    await cell(page, 14).focus();
    await page.keyboard.press("d");
    await verdict(page, "cannot be won");

    await press(page, "scrap heap");
    await cell(page, 0).hover();
    await page.mouse.down();
    for (const index of [1, 2]) await cell(page, index).hover();
    await page.mouse.up();
    expect(await drawn(page, "scrap heap")).toBe(3);
    await press(page, "Undo");
    expect(await drawn(page, "scrap heap")).toBe(0);
    await cell(page, 10).focus();
    await pressKeys(page, "ArrowDown", "ArrowRight", "Enter");
    await page.getByLabel("Title", { exact: true }).fill("<b>Café & co");
    await page.reload();
    await verdict(page, "Par: 4 turns.");
    await expectAccessible(page);

    const { file, name } = await downloaded(page, () => press(page, "Download"));
    expect(name).toBe("daleks-b-cafe-co.txt");
    expect(json(["daleks", "--level", file])[0].state).toMatchObject({
      par: 4,
      heaps: [{ x: 4, y: 2 }],
    });
    await press(page, "Share");
    const link = await page.locator(".share input").inputValue();
    const friend = await site.visit(new URL(link).hash);
    await boardOf(friend);
    expect(await friend.locator(".level-caption b").textContent()).toBe("<b>Café & co");
    expect((await saveOf(friend)).state.settings.level).toBe(readFileSync(file, "utf8"));
  });

  test("the editor draws a track by touch, and refuses a bad number or file", async () => {
    const page = await site.visit("#/editor/train?level=3", { screen: PHONE, lang: "fr" });
    await verdict(page, "58 d'énergie");
    await press(page, "point de recharge");
    await cell(page, 10).tap();
    await verdict(page, "impossible à gagner");
    await page.getByLabel("Énergie maximale", { exact: true }).fill("0");
    await page.keyboard.press("Enter");
    await page.getByRole("alert").getByText("« 0 » ne convient pas").waitFor();
    await page.getByLabel("Énergie maximale", { exact: true }).fill("60");
    await press(page, "Cases : un de moins");
    await verdict(page, "55,5 d'énergie");
    await expectAccessible(page);

    // A number that is typed back to what it was must go on following the draft.
    const cells = page.getByLabel("Cases", { exact: true });
    await cells.press("End");
    await pressKeys(page, "0", "Backspace");
    await press(page, "Annuler");
    expect(await cells.inputValue()).toBe("21");
    await press(page, "Cases : un de moins");

    await chooseFiles(page, () => press(page, "Ouvrir un fichier"), EXAMPLE);
    await page.getByText("daleks.txt, ligne 2 : Ce niveau est pour « daleks »").first().waitFor();
    await press(page, "Y jouer");
    await boardOf(page);
    expect((await saveOf(page)).state).toMatchObject({ length: 20, chargers: [] });
  });

  test("a link with a bad level says which line", async () => {
    const page = await site.visit(`#/train?level=${encodeURIComponent("recre-level 1\nG.x.W")}`);
    await page.getByRole("alert").getByText('Level, line 2: "x"').waitFor();
  });

  test("the game of the day is the one that its command deals, and its link shows a cut", async () => {
    const page = await site.visit("#/daily/2024-03-02", { screen: PHONE });
    await page.getByText("Saturday, March 2, 2024").waitFor();
    await expectAccessible(page);
    await press(page, "Share");
    const command = await page.locator(".daily code").textContent();
    expect(command).toBe("recre daleks --seed 2024-03-02 --rules risky");
    const link = await page.locator(".share input").inputValue();
    await press(page, "Close");
    await press(page, "Play");
    await boardOf(page);
    const [{ state }] = json(command.replace("recre ", ""));
    expect((await saveOf(page)).state.field.daleks).toEqual(state.daleks);
    await pressKeys(page, ...Array(40).fill("5"));
    const score = await (await endingOf(page)).locator(".ending-score b").textContent();
    await page.evaluate('location.hash = "#/daily/2024-03-02"');
    await page.locator(".daily-best", { hasText: `Your best: ${score}` }).waitFor();

    await page.goto(link.slice(0, link.indexOf("-02")));
    await page.getByRole("alert").getByText("cut short").waitFor();
    await press(page, /^FR/);
    await page.getByRole("alert").getByText("coupé").waitFor();
    await page.goto(link);
    await boardOf(page);
    await page.waitForURL(/#\/daleks\?seed=2024-03-02&rules=risky$/);
  });
});
