import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "playwright-core";
import { zipOf } from "../../../support/files";
import { sampleClass, saveAfter } from "../../../support/saves";
import { json, recre, scratch } from "../../../support/command";
import {
  describeSite,
  downloaded,
  endingOf,
  expectAccessible,
  boardOf,
  PHONE,
  press,
  pressKeys,
  saying,
} from "../../../support/site";
import { source } from "../../../support/small-class";
import { file, give, sees, stored } from "../check/support";

const CLASS = sampleClass();
const ZIP = path.join(scratch(), "6B.zip");
writeFileSync(ZIP, zipOf(CLASS));

const namesOn = (page: Page) => page.locator(".rank-table bdi").allTextContents();

describeSite("a class's results on the site", (site) => {
  test("are those of recre rank, from a disk, and a forged game replays as it really went", async () => {
    const page = await site.visit("#/rank", { from: "disk" });
    await give(page, ZIP);
    await page.getByText("5 results verified, 1 not verified, 2 files not read.").waitFor();
    expect(await namesOn(page)).toEqual(["Ada", "Bob", "Chloé", "=Dan<b>", "Eve", "Farid"]);
    await expectAccessible(page);

    const csv = await downloaded(page, () => press(page, /CSV/));
    const theirs = path.join(scratch(), "t.csv");
    recre(["rank", ZIP, "--csv", theirs]);
    expect(csv.text).toBe(readFileSync(theirs, "utf8"));

    await press(page, "Replay: Eve");
    await boardOf(page);
    await page.getByRole("slider").press("End");
    await saying(page, "Game over: 0 cosmic credits");
    await page.goBack();
    await page.locator("dialog").waitFor({ state: "detached" });
    await page.locator(":focus[aria-label='Replay: Eve']").waitFor();
    await press(page, "Replay: Ada");
    await boardOf(page);
    await page.keyboard.press("Escape");
    await page.locator(":focus[aria-label='Replay: Ada']").waitFor();
    await press(page, "Remove: Bob");
    expect(await namesOn(page)).toEqual(["Ada", "Chloé", "=Dan<b>", "Eve", "Farid"]);
    await stored(page, {}, "recre-result");
    await page.reload();
    await sees(page, "4 results verified, 1 not verified, 2 files not read.");
    expect(await namesOn(page)).toEqual(["Ada", "Chloé", "=Dan<b>", "Eve", "Farid"]);
    await press(page, "Start again");
    await page.getByText("How it works").waitFor();
    expect([await namesOn(page), await stored(page, {}, "recre-result")]).toEqual([[], []]);

    await stored(page, JSON.parse(source("test/fixtures/site/result-1.json")), "recre-result");
    await page.reload();
    await sees(page, "6B/notes.txt is not a Récré save");
    await press(page, "Replay: Ada");
    await boardOf(page);
  });

  test("add up over several drops, on a phone in French", async () => {
    const page = await site.visit("#/rank", { screen: PHONE, lang: "fr", isDark: true });
    await page.getByText("Comment faire").waitFor();
    await expectAccessible(page);
    for (const name of ["ada", "ada", "eve"])
      await give(page, file("a.json", CLASS[`6B/${name}.json`]));
    await give(page, ZIP);
    await page.getByText("6 résultats vérifiés, 2 non vérifiés").waitFor();
    await expectAccessible(page);
  });

  test("give a pupil who hands in twice one place, and show the teleports", async () => {
    const files = [["t"], ["t", "t"]].map((moves, i) =>
      file(`ada-${i}.json`, saveAfter("daleks", moves, { name: "Ada" })),
    );
    const page = await site.visit("#/rank");
    await give(page, files);
    await page.getByText("is another try by Ada").waitFor();
    const teleports = () => page.locator("td.rank-teleports").allTextContents();
    const best = await teleports();
    await press(page, "Remove: Ada");
    expect([...best, ...(await teleports())].sort()).toEqual(["1", "2"]);
  });

  test("come from the end screen, whose file bears the player's name and ranks", async () => {
    const page = await site.visit("#/daleks?seed=7&width=5&height=5", { screen: PHONE });
    await boardOf(page);
    await pressKeys(page, ...Array(40).fill("5"));
    const score = Number(await (await endingOf(page)).locator(".ending-score b").textContent());
    await press(page, "Hand in my result");
    await page.getByLabel("Your name").fill("Zoé Hus");
    const { file: saved, name } = await downloaded(page, () => page.keyboard.press("Enter"));
    await expectAccessible(page);
    expect(name).toBe("Zoé-Hus-daleks-7.json");
    expect(json(["rank", saved])[0].results).toMatchObject([
      { name: "Zoé Hus", seed: "7", score, verified: true, assisted: false, status: "lost" },
    ]);
  });
});
