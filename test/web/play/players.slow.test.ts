// Whose game it is, which game comes next, and in which language all that is said.

import { makeSave } from "../../../games/core/storage/save-format";
import { botCommands, newSession } from "../../support/matches";
import {
  boardOf,
  chooseFiles,
  describeSite,
  endingOf,
  PHONE,
  press,
  pressKeys,
  saveOf,
  saying,
  typeOrders,
} from "../../support/site";

const heroOf = (page) => page.locator(".dungeon-gauge > b").first();

async function giveName(page, name) {
  await page.getByLabel(/name/).fill(name);
  await press(page, "Play");
  await boardOf(page);
}

/** Presses a button that deals a game, and gives that game. */
async function dealtBy(page, name) {
  const before = await (await boardOf(page)).elementHandle();
  await press(page, name);
  await before.waitForElementState("hidden");
  await boardOf(page);
  return saveOf(page);
}

describeSite("players on the site", (site) => {
  test("a newcomer who follows a link is asked for a name, and a win is filed under it as a win", async () => {
    const page = await site.visit("#/dungeon?seed=1", { isNew: true });
    await page.getByLabel(/name/).fill("Inès");
    await pressKeys(page, "Enter");
    await heroOf(page).filter({ hasText: "Inès" }).waitFor();
    await typeOrders(page, ...botCommands("dungeon", {}, "1"));
    await endingOf(page);
    await press(page, "Scores");
    await page.getByRole("row", { name: /Inès.*victory/ }).waitFor();
  });

  test("someone who knows the game but has given no name is offered to", async () => {
    const page = await site.visit("#/dungeon?seed=1");
    await press(page, "Your name");
    await page.getByLabel(/name/).fill("Inès");
    await press(page, "Let's go!");
    await heroOf(page).filter({ hasText: "Inès" }).waitFor();
  });

  test("a link, and Play again after a friend's save, are played under one's own name", async () => {
    const page = await site.visit("#/dungeon");
    await giveName(page, "Inès");
    expect(page.url()).not.toContain("name");
    const { match } = newSession("dungeon", { name: "Bob" });
    while (match.status === "playing") match.playAll(["2"]);
    match.undo();
    const buffer = Buffer.from(makeSave(match.toSave()));
    await press(page, "Menu");
    const file = { name: "bob.json", mimeType: "application/json", buffer };
    await chooseFiles(page, () => press(page, "Open a saved game"), file);
    await heroOf(page).filter({ hasText: "Bob" }).waitFor();

    const byLink = await page.context().newPage();
    await byLink.goto(page.url());
    expect(await heroOf(byLink).textContent()).toBe("Inès");
    await byLink.close();

    await pressKeys(page, "2");
    await endingOf(page);
    expect((await dealtBy(page, "Play again")).state.settings.name).toBe("Inès");
  });

  test("the game of the day turns at midnight, keeps the name, and is dealt again", async () => {
    const page = await site.visit("#/daleks");
    await giveName(page, "Inès");
    await page.clock.setFixedTime(new Date(2026, 2, 1, 23, 59));
    await page.evaluate('location.hash = "#/daily"');
    await page.getByRole("heading", { name: /Today.*\b1\b/ }).waitFor();
    await page.clock.setFixedTime(new Date(2026, 2, 2, 0, 1));
    await page.getByRole("heading", { name: /Today.*\b2\b.*Daleks/ }).waitFor();
    await press(page, "Play");
    await boardOf(page);
    const first = await saveOf(page);
    expect(first).toMatchObject({ seed: "2026-03-02", state: { settings: { name: "Inès" } } });
    await pressKeys(page, ...Array(12).fill("5"));
    await endingOf(page);
    expect(await dealtBy(page, "Play again")).toEqual(first);
  });

  test("classic Daleks can be shared under the risky rules", async () => {
    const page = await site.visit("#/daleks?seed=7");
    await press(page, "Share");
    const link = () => page.getByRole("textbox", { name: "Link" }).inputValue();
    expect(await link()).toMatch(/seed=7$/);
    await page.getByLabel(/^Risky/).check();
    expect(await link()).toMatch(/seed=7&rules=risky$/);
  });

  test("a change of language rewords an error, a notice, a refusal and the log", async () => {
    const page = await site.visit("#/train?seed=7&energy=1");
    const alert = (text) => page.getByRole("alert").filter({ hasText: text }).waitFor();
    await alert("could be won");
    const picture = { name: "a.png", mimeType: "image/png", buffer: Buffer.from([0x89, 0x50]) };
    await chooseFiles(page, () => press(page, "Open a saved game"), picture);
    await alert("a.png is not a Récré save");
    await press(page, /^FR/);
    await alert("gagnable");
    await alert("a.png n'est pas une sauvegarde");

    await page.evaluate('location.hash = "#/train?seed=7"');
    await typeOrders(page, "f 1", "annuler", "b 1");
    await press(page, /^EN/);
    await saying(page, "off the track");
    expect(await page.locator(".log li").first().textContent()).toBe("Undone: forward 1.");
  });

  test("the train's six settings are in sight", async () => {
    const page = await site.visit("#/train", { screen: PHONE });
    const last = await page.getByLabel("Most crates aboard").boundingBox();
    const play = await page.getByRole("button", { name: "Play" }).boundingBox();
    expect(await page.getByRole("spinbutton").count()).toBe(6);
    expect(last.y + last.height).toBeLessThan(Math.min(play.y, PHONE.viewport.height));
  });
});
