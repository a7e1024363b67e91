// What surrounds every game on the site. Each drawn view has a suite of its own.

import { readFileSync } from "node:fs";
import path from "node:path";
import { gameNamed } from "../../../games/catalogue";
import { json, recre } from "../../support/command";
import { botCommands, newSession } from "../../support/matches";
import {
  boardOf,
  chooseFiles,
  describeSite,
  downloaded,
  endingOf,
  messageOf,
  PHONE,
  press,
  pressKeys,
  saveOf,
  saying,
  typeOrders,
} from "../../support/site";
import { FIXTURES } from "../../support/paths";

/** This move, again and again up to the end of the game. */
function toTheEnd(game, given, command, seed = "7") {
  const { match } = newSession(game, given, seed);
  while (match.status === "playing") match.playAll([command]);
  return match.moves;
}

const WHOLE_GAMES = [
  [
    "daleks?rules=risky&seed=7",
    "daleks --rules risky --seed 7",
    () => toTheEnd("daleks", { rules: "risky" }, "5"),
  ],
  ["train?lots=2&seed=7", "train --lots 2 --seed 7", () => botCommands("train", { lots: 2 })],
  [
    "snakes?players=1&seed=73",
    "snakes 1 --play --seed 73",
    () => toTheEnd("snakes", { players: 1 }, "roll", "73"),
  ],
  [
    "dungeon?name=Zo%C3%A9&seed=7",
    "dungeon --name Zoé --seed 7",
    () => toTheEnd("dungeon", {}, "0"),
  ],
] as const;

describeSite("playing on the site", (site) => {
  test.each(WHOLE_GAMES)(
    "%s, typed to its end, ends as in the command",
    async (address, call, play) => {
      const moves = play();
      const last = json(call, moves).at(-1);

      const page = await site.visit(`#/${address}`);
      await typeOrders(page, ...moves);
      await endingOf(page);
      const { text } = await downloaded(page, () => press(page, "Download the game"));
      const { game, state } = JSON.parse(text);
      const { publish, status, score } = gameNamed(game).rules;
      expect([publish(state), status(state), score(state)]).toEqual([
        last.state,
        last.status,
        last.score,
      ]);
    },
  );

  test("a new visitor goes from the home page to a game with its settings, explained once", async () => {
    const page = await site.visit("", { isNew: true, screen: PHONE });
    await page.getByRole("link", { name: "Daleks" }).tap();
    await page.getByLabel(/^Risky/).tap();
    await page.getByText("More settings").tap();
    await page.getByLabel("Columns of the field").fill("2");
    await press(page, "Play");
    expect(page.url()).toMatch(/#\/daleks$/);
    await page.getByLabel("Columns of the field").fill("12");
    await page.getByLabel(/^Refuse a step/).tap();
    await page.getByLabel(/^Seed/).fill("6e B");
    await press(page, "Play");
    await page.getByRole("dialog", { name: "How to play" }).waitFor();
    await press(page, "Let's go!");
    const given = { rules: "risky", width: 12, safeMoves: true };
    expect((await saveOf(page)).state).toEqual(newSession("daleks", given, "6e B").match.state);
    await page.reload();
    await boardOf(page);
    expect(await page.getByRole("dialog").count()).toBe(0);
  });

  test("the start screen opens a board file, which outlives a reload, or one of ours", async () => {
    const page = await site.visit("#/snakes");
    await page.getByText("More settings").click();
    async function choose(name, text) {
      const file = { name, mimeType: "text/csv", buffer: Buffer.from(text) };
      await chooseFiles(page, () => press(page, "Choose a file"), file);
      await page.getByRole("radio", { name }).waitFor();
    }
    await choose("<i>é.csv", "3,17\n17,500\n");
    await page.getByLabel(/^Last tile/).fill("20");
    await press(page, "Play");
    await page.getByRole("alert").filter({ hasText: "<i>é.csv, line 2" }).waitFor();
    await choose("mended.csv", "3,17\n18,2\n");
    await page.getByLabel(/^Last tile/).fill("25");
    await press(page, "Play");
    await boardOf(page);
    await page.reload();
    await boardOf(page);
    const { lastTile, jumps } = (await saveOf(page)).state.settings.board;
    expect([lastTile, jumps.length]).toEqual([25, 2]);

    await press(page, "Menu");
    await press(page, "New game");
    await page.getByText("More settings").click();
    await page.getByLabel("Milton Bradley").check();
    await press(page, "Play");
    await boardOf(page);
    expect((await saveOf(page)).state.settings.board.lastTile).toBe(100);
  });

  test("a hint gives the terminal's reason, and can be played and taken back", async () => {
    const session = newSession("train", {}, "7", "fr");
    const page = await site.visit("#/train?seed=7", { lang: "fr", from: "disk" });
    await press(page, "Indice");
    await saying(page, session.run("hint").notice);
    await press(page, "Le jouer");
    expect(await saveOf(page)).toMatchObject({
      moves: botCommands("train", {}, "7", 1),
      assisted: true,
    });
    await press(page, "Annuler");
    await saying(page, "Coup annulé");
    expect((await saveOf(page)).state).toEqual(session.match.state);
  });

  test("the help of a level says what its keys and commands do there", async () => {
    const { levels, words } = gameNamed("daleks");
    const page = await site.visit(`#/daleks?level=${levels.shipped[0].name}`);
    await press(page, "Help");
    const help = await page.getByRole("dialog").textContent();
    for (const [key, meaning] of Object.entries(levels.words.en.commands)) {
      expect(help).toContain(meaning);
      for (const [what, usual] of [...words.en.commands, ...words.en.keys]) {
        if (what === key) expect(help).not.toContain(usual);
      }
    }
  });

  test("a typing error stays in the field, and the common commands work there", async () => {
    const page = await site.visit("#/train?seed=7");
    await typeOrders(page, "f 1, fly");
    expect(await messageOf(page)).toContain('"fly"');
    expect(await page.locator(".orders input").inputValue()).toBe("f 1, fly");
    await page.keyboard.insertText("f 2");
    await pressKeys(page, "Enter");
    await typeOrders(page, "undo", "aide");
    await page.getByRole("dialog", { name: "How to play" }).waitFor();
    expect((await saveOf(page)).moves).toHaveLength(1);
  });

  test("a pasted line that is too long is refused whole, and not cut to fit", async () => {
    const page = await site.visit("#/train?seed=7");
    await typeOrders(page, `f 1${" ".repeat(64 * 1024)}b 1`);
    expect(await messageOf(page)).toContain("longer than 64 KB");
    expect((await saveOf(page)).moves).toEqual([]);
  });

  test("the end screen scores a game once, and leads to its replay, the scores and a new game", async () => {
    const moves = botCommands("train", { lots: 2 });
    const page = await site.visit("#/train?seed=7&lots=2");
    await typeOrders(page, ...moves);
    expect(await (await endingOf(page)).textContent()).toMatch(
      /Well done!.*Score 1000.*Best score/,
    );
    await page.reload();
    await endingOf(page);
    await press(page, "Watch the replay");
    await page.getByRole("slider").press("End");
    await saying(page, "You win!");
    await page.getByRole("slider").press("ArrowLeft");
    const slider = await page.getByRole("slider").getAttribute("aria-valuetext");
    expect(slider).toBe(`Move ${moves.length - 1} of ${moves.length}`);
    await pressKeys(page, "Escape");
    await press(page, "Result");
    await press(page, "Scores");
    await page.getByRole("heading", { name: "Lots of crates: 2" }).waitFor();
    expect(await page.locator(".scores-score").allTextContents()).toEqual(["1000"]);
    await page.goBack();
    await endingOf(page);
    await press(page, "Play again");
    await page.waitForURL(/seed=\d{6}&lots=2$/);
    await boardOf(page);
    expect((await saveOf(page)).moves).toEqual([]);
  });

  test("the bot plays to the end with its reasons, and leaves no score or game behind", async () => {
    const page = await site.visit("#/train/watch?seed=7&lots=1");
    for (const speed of [1, 2, 4]) await press(page, `Speed: ×${speed}`);
    await saying(page, /You win!.*Score: 1000/);
    await page.getByRole("slider").press("ArrowLeft");
    await saying(page, /^Bot: /);
    expect(await page.evaluate("Object.keys(localStorage)")).toEqual([]);
  });

  test("a save goes from the site to the command, and back", async () => {
    const page = await site.visit("#/daleks?seed=7");
    await boardOf(page);
    await pressKeys(page, "6", "8");
    const { file } = await downloaded(page, () => pressKeys(page, "Control+s"));
    expect(recre(["daleks", "--load", file, "--json"], ["4", `save ${file}`]).status).toBe(0);

    const other = await site.visit("", { from: "disk" });
    await chooseFiles(other, () => press(other, "Open a saved game"), file);
    await boardOf(other);
    expect(await saveOf(other)).toEqual(JSON.parse(readFileSync(file, "utf8")));
    await pressKeys(other, "u", "u");
    expect((await saveOf(other)).moves).toEqual(["6"]);
  });

  test("each game's save from release 1.0 opens", async () => {
    const page = await site.visit("");
    for (const game of ["daleks", "train", "snakes", "dungeon"]) {
      const file = path.join(FIXTURES, "v1", `${game}.json`);
      await chooseFiles(page, () => press(page, "Open a saved game"), file);
      await boardOf(page);
      expect(await saveOf(page)).toMatchObject(JSON.parse(readFileSync(file, "utf8")));
      await page.evaluate('location.hash = "#/"');
    }
  });
});
